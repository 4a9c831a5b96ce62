# Puts the results of compose.yaml's replicas into one PostgreSQL. See docs/deploy.md.
#
#   export POSTGRES_PASSWORD=$(openssl rand -hex 16)
#   docker compose -f deploy/compose.yaml -f deploy/compose.postgres.yaml --profile kafka up --build

x-shared: &shared
  environment:
    GROUNDWATCH_DATABASE: postgresql://groundwatch@postgres/groundwatch
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose the database's password, and keep it for later starts}
  depends_on:
    postgres: {condition: service_healthy}

services:
  groundwatch: *shared
  groundwatch-kafka: *shared

  postgres:
    image: postgres:18
    environment:
      POSTGRES_USER: groundwatch
      POSTGRES_DB: groundwatch
      POSTGRES_PASSWORD_FILE: /run/secrets/postgres_password
    secrets: [postgres_password]
    healthcheck:
      # Over TCP, since the server that sets the database up listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=groundwatch]
      interval: 5s
      start_period: 60s
    restart: unless-stopped
    volumes: ["postgres:/var/lib/postgresql"]

secrets:
  postgres_password:
    environment: POSTGRES_PASSWORD

volumes:
  postgres:
