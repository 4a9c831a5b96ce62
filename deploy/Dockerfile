# From the repository's root: docker build -f deploy/Dockerfile -t groundwatch:local .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/groundwatch \
    && /opt/groundwatch/bin/pip install --no-cache-dir -c /source/constraints.txt '/source[postgres]'

FROM python:3.11-slim
RUN groupadd --gid 10001 groundwatch \
    && useradd --uid 10001 --gid 10001 --no-create-home groundwatch \
    && install -d -o 10001 -g 10001 /data
COPY --from=build /opt/groundwatch /opt/groundwatch
COPY deploy/healthcheck.py /opt/healthcheck.py
# These are beyond loopback, so the service wants its two tokens, or allow_unauthenticated.
ENV PATH=/opt/groundwatch/bin:$PATH \
    GROUNDWATCH_DATA=/data \
    GROUNDWATCH_OTLP_GRPC=0.0.0.0:4317 \
    GROUNDWATCH_OTLP_HTTP=0.0.0.0:4318 \
    GROUNDWATCH_WEB=0.0.0.0:9464
# A number, since Kubernetes cannot tell whether a name is root.
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 4317 4318 9464
HEALTHCHECK --start-period=30s CMD ["python", "/opt/healthcheck.py", "/readyz"]
ENTRYPOINT ["groundwatch"]
CMD ["serve"]
