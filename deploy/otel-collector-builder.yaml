# A minimal Collector for otel-collector.yaml. The contrib distribution has the same components.
#
#   go run go.opentelemetry.io/collector/cmd/builder@v0.165.0 --config otel-collector-builder.yaml
dist:
  name: otelcol
  description: OTLP in, Kafka out
  output_path: otelcol-build

receivers:
  - gomod: go.opentelemetry.io/collector/receiver/otlpreceiver v0.165.0

exporters:
  - gomod: github.com/open-telemetry/opentelemetry-collector-contrib/exporter/kafkaexporter v0.165.0

providers:
  - gomod: go.opentelemetry.io/collector/confmap/provider/envprovider v1.71.0
  - gomod: go.opentelemetry.io/collector/confmap/provider/fileprovider v1.71.0
  - gomod: go.opentelemetry.io/collector/confmap/provider/yamlprovider v1.71.0
