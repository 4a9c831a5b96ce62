"""A LangChain application that knows nothing of groundwatch. Arguments: the model's URL, the OTLP
endpoint. Prints the trace id."""

import sys

from langchain_core.documents import Document
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import RunnablePassthrough
from langchain_openai import ChatOpenAI
from openinference.instrumentation.langchain import LangChainInstrumentor
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

from tests.extraction.traces import OPENS, PARKING, QUESTION


class Handbook(BaseRetriever):
    def _get_relevant_documents(self, query, *, run_manager):
        return [Document(PARKING, id="parking"), Document(OPENS, id="hours")]


def main(model_url, otlp_url):
    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(f"{otlp_url}/v1/traces")))
    LangChainInstrumentor().instrument(tracer_provider=provider)
    chain = (
        {"context": Handbook(), "question": RunnablePassthrough()}
        | ChatPromptTemplate.from_template("Go by this: {context}\n\n{question}")
        | ChatOpenAI(model="stand-in", base_url=model_url, api_key="none")
        | StrOutputParser()
    )
    with provider.get_tracer("app").start_as_current_span("POST /ask") as request:
        chain.invoke(QUESTION)
    provider.shutdown()
    print(f"{request.get_span_context().trace_id:032x}")


if __name__ == "__main__":
    main(*sys.argv[1:])
