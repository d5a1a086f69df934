# A shard as a container. Copy this and .dockerignore beside the shard's go.mod.
# If go.mod replaces uokit with a folder, or takes it from a private URL, run
# "go mod vendor" before each build. docs/operating.md has the steps.

FROM golang:1.26 AS build
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /image/shard . && mkdir /data

# The program is static, and has the time zones in it. The certificates are for plugins that use HTTPS.
FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /image/shard /shard
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
VOLUME /data
EXPOSE 2593

# Give UOKIT_NET_PUBLIC_ADDRESS too when you run it, or clients are sent to the container's own address.
ENV UOKIT_NET_LISTEN=0.0.0.0:2593
ENTRYPOINT ["/shard", "--dir", "/data"]
