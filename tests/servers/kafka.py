"""One Apache Kafka node in KRaft mode, on loopback."""

import subprocess
import uuid
from contextlib import closing

import trustme
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    load_pem_private_key,
)
from kafka import KafkaAdminClient, KafkaProducer
from kafka.admin import NewTopic

from tests.servers.install import HOW_TO_INSTALL, KAFKA_JARS
from tests.servers.server import Server
from tests.support import eventually, free_port, missing, program

USER = "groundwatch"
PASSWORD = "open-sesame"
_LISTENERS = ("PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL")
_MODULES = "org.apache.kafka.common.security"


class Kafka(Server):
    """`addresses` has a listener for each security protocol. `SSL` wants a client certificate from
    `authority`; the SASL ones know `USER`, by PLAIN and both kinds of SCRAM."""

    def __init__(self, folder):
        if not KAFKA_JARS.exists():
            missing(f"needs Kafka: {HOW_TO_INSTALL}")
        super().__init__(folder)
        self._java = [
            program("java", "install Java 17 or later"),
            *("-Xmx384m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"),
            *("-cp", KAFKA_JARS / "*"),
        ]
        self.addresses = {name: f"127.0.0.1:{free_port()}" for name in _LISTENERS}
        self.address = self.addresses["PLAINTEXT"]
        self.authority = trustme.CA()
        self.ca_file = self.folder / "ca.pem"
        self._config = self.folder / "server.properties"
        self._configure()
        self._format()

    def start(self):
        starts = self.log.count("Kafka Server started") if self.process else 0
        command = [*self._java, "kafka.Kafka", self._config]
        return self._launch(command, lambda: self.log.count("Kafka Server started") > starts)

    def admin(self):
        return closing(KafkaAdminClient(bootstrap_servers=self.address))

    def producer(self, **options):
        return KafkaProducer(bootstrap_servers=self.address, **options)

    def create_topics(self, **partitions):
        limit = {"max.message.bytes": str(8 * 2**20)}
        with self.admin() as admin:
            admin.create_topics(
                [
                    NewTopic(name, count, 1, topic_configs=limit)
                    for name, count in partitions.items()
                ]
            )
            eventually(lambda: partitions.keys() <= set(admin.list_topics()))

    def _configure(self):
        self.authority.cert_pem.write_to_path(self.ca_file)
        self._write_key_store(self.folder / "broker.pem")
        controller = f"127.0.0.1:{free_port()}"
        listeners = ",".join(f"{name}://{address}" for name, address in self.addresses.items())
        properties = {
            "process.roles": "broker,controller",
            "node.id": 1,
            "log.dirs": self.folder / "data",
            "listeners": f"{listeners},CONTROLLER://{controller}",
            "advertised.listeners": listeners,
            "listener.security.protocol.map": "CONTROLLER:PLAINTEXT,"
            + ",".join(f"{name}:{name}" for name in _LISTENERS),
            "controller.listener.names": "CONTROLLER",
            "controller.quorum.voters": f"1@{controller}",
            "offsets.topic.replication.factor": 1,
            "offsets.topic.num.partitions": 1,
            "auto.create.topics.enable": "false",
            "group.initial.rebalance.delay.ms": 0,
            "log.cleaner.dedupe.buffer.size": 2**21,
            "num.network.threads": 1,
            "ssl.keystore.type": "PEM",
            "ssl.keystore.location": self.folder / "broker.pem",
            "ssl.truststore.type": "PEM",
            "ssl.truststore.location": self.ca_file,
            "listener.name.ssl.ssl.client.auth": "required",
            "sasl.enabled.mechanisms": "PLAIN,SCRAM-SHA-256,SCRAM-SHA-512",
        }
        logins = {
            "plain": f'{_MODULES}.plain.PlainLoginModule required user_{USER}="{PASSWORD}";',
            "scram-sha-256": f"{_MODULES}.scram.ScramLoginModule required;",
            "scram-sha-512": f"{_MODULES}.scram.ScramLoginModule required;",
        }
        for listener in ("sasl_plaintext", "sasl_ssl"):
            for mechanism, login in logins.items():
                properties[f"listener.name.{listener}.{mechanism}.sasl.jaas.config"] = login
        lines = (f"{name}={value}\n" for name, value in properties.items())
        self._config.write_text("".join(lines), encoding="utf-8")

    def _write_key_store(self, path):
        """Kafka reads a key only in the PKCS #8 form."""
        issued = self.authority.issue_cert("127.0.0.1")
        key = load_pem_private_key(issued.private_key_pem.bytes(), password=None)
        pkcs8 = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        path.write_bytes(pkcs8 + issued.cert_chain_pems[0].bytes())

    def _format(self):
        command = [*self._java, "kafka.tools.StorageTool", "format", "--config", self._config]
        command += ["--cluster-id", uuid.uuid4().hex[:21] + "A"]
        for mechanism in ("SCRAM-SHA-256", "SCRAM-SHA-512"):
            command += ["--add-scram", f"{mechanism}=[name={USER},password={PASSWORD}]"]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
