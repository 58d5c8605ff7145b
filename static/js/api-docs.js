const root = document.getElementById("docs");

// The default validator is a third-party service.
window.SwaggerUIBundle({ domNode: root, url: root.dataset.schema, validatorUrl: null });
