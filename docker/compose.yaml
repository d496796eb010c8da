# From the repository's root: docker compose -f docker/compose.yaml up -d --build
name: gobang

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: gobang
    container_name: gobang
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # For "Find servers" to work on a LAN, put `network_mode: host` in place of `ports`.
    ports: ["5515:5515"]
    volumes: ["data:/data"]
    # Each of the server's flags is also a variable. docs/hosting.md lists them.
    environment:
      # From docker/.env, so that it is neither committed nor forgotten at an upgrade.
      GOBANG_PASSWORD: ${GOBANG_PASSWORD:-}

volumes:
  data:
