# Three nodes on one PostgreSQL, behind HAProxy on port 8080. In this folder, once:
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env
#   echo "PUBLIC_URL=http://192.168.1.20:8080" >> .env
# and then `docker compose up --build`.
name: cillz

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    DATABASE_URL: postgres://cillz@postgres/cillz
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    PUBLIC_URL: ${PUBLIC_URL:?set it to the address that players use}
    TRUST_PROXY: 'true'
  depends_on:
    postgres:
      condition: service_healthy
  read_only: true
  restart: unless-stopped

services:
  node1: *node
  node2: *node
  node3: *node

  haproxy:
    image: haproxy:lts
    ports:
      - 8080:8080
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: cillz
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cillz]
      interval: 2s
      start_period: 60s
    restart: unless-stopped

volumes:
  postgres:
