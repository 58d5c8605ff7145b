"""What `serve` puts around Django, so that nothing slow or stuck holds up the players."""
