FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo install --locked --path . --root /installed

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /installed/bin/landfall /usr/local/bin/landfall

# The image holds no Postgres: set DATABASE_URL.
USER 65532:65532
ENV LANDFALL_LISTEN=0.0.0.0:8080
EXPOSE 8080
ENTRYPOINT ["landfall"]
CMD ["serve"]
