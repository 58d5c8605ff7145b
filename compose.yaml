services:
  web:
    build: .
    ports: ["8000:8000"]
    environment:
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
  data:
  postgres:
