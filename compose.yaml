# The bot with PostgreSQL. Put DISCORD_TOKEN and a POSTGRES_PASSWORD of your choosing in .env, then:
#   docker compose up --detach --build

services:
  bot:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgres://onethrow@database/onethrow
      # Apart from the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      HTTP_PORT: 8080
      # Other containers of this project can reach it. No port is published on the host.
      HTTP_HOST: 0.0.0.0
    depends_on:
      database:
        condition: service_healthy
    healthcheck:
      test:
        - CMD
        - node
        - --eval
        - "fetch('http://127.0.0.1:8080/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"
      start_period: 1m
    restart: unless-stopped
    stop_grace_period: 30s

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: onethrow
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=onethrow]
      interval: 5s
      start_period: 1m
    restart: unless-stopped

volumes:
  database:
