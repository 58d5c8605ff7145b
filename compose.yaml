services:
  proxy:
    image: caddy:2
    ports: ["80:80", "443:443"]
    environment:
      WORDCHAIN_PUBLIC_HOST: ${WORDCHAIN_PUBLIC_HOST:?Copy .env.example to .env, and fill it in}
      WORDCHAIN_ALLOWED_HOSTS: ${WORDCHAIN_ALLOWED_HOSTS:-}
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    depends_on: [web]
    restart: unless-stopped

  web:
    build: .
    env_file: .env
    environment:
      WORDCHAIN_HTTPS: "on"
      WORDCHAIN_PROXY_COUNT: "1"
      DATABASE_URL: postgres://wordchain:${POSTGRES_PASSWORD:?Choose a password of letters and digits}@postgres/wordchain
      REDIS_URL: redis://redis/0
    volumes: ["data:/data"] # the secret key
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
    stop_grace_period: 35s
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: wordchain
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=wordchain"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7
    command: ["redis-server", "--save", ""] # it holds only copies
    restart: unless-stopped

volumes:
  certificates:
  data:
  postgres:
