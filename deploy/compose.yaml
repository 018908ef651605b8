# Put DISCORD_TOKEN=… in a file named .env in this folder. Then, here:
#
#   docker compose up -d                      keeps the games in SQLite, on a volume
#   docker compose --profile postgres up -d   keeps them in PostgreSQL, with two more lines in .env:
#
#   POSTGRES_PASSWORD=…
#   HILO_DATABASE_URL=postgres://hilo:…@postgres/hilo

name: hilo

services:
  hilo:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    env_file: .env
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
        required: false
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  postgres:
    profiles: [postgres]
    image: postgres:17
    environment:
      POSTGRES_USER: hilo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, hilo]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  data:
  postgres:
