"""Traces the stock workloads, from the configurations that the models publish on the Hugging Face hub.

    pip install transformers
    python tools/trace_workloads.py [NAME ...]

Each model really runs on the CPU, so the calls are those of a real run. Its weights are not downloaded, since no call
depends on their values. Only the step itself is recorded, and not the building of the model.
"""

import sys
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import Any

import torch
import transformers

from opconform.adapters.torch.tracing.recorder import Recorder  # type: ignore[import-not-found]
from opconform.atomic import write_atomically
from opconform.workloads.file import STOCK, SUFFIX
from opconform.workloads.journal import Journal

Step = Callable[[], Any]
LLAMA = "HuggingFaceTB/SmolLM2-135M-Instruct"


def built(kind: str, name: str, dtype: Any = torch.float32) -> Any:
    configuration = transformers.AutoConfig.from_pretrained(name)
    return getattr(transformers, f"AutoModelFor{kind}").from_config(configuration, dtype=dtype).eval()


def tokens(*shape: int) -> Any:
    return torch.randint(1, 1000, shape)


def padded(batch: int, length: int) -> dict[str, Any]:
    """The last text is shorter than the others."""
    mask = torch.ones(batch, length, dtype=torch.int64)
    mask[-1, length * 3 // 4 :] = 0
    return {"input_ids": tokens(batch, length), "attention_mask": mask}


def inference(model: Any, **inputs: Any) -> Step:
    def step() -> Any:
        with torch.no_grad():
            return model(**inputs)

    return step


def training(model: Any, optimizer: Callable[..., Any], **inputs: Any) -> Step:
    updater = optimizer(model.train().parameters())

    def step() -> None:
        model(**inputs).loss.backward()
        updater.step()
        updater.zero_grad()

    return step


def next_token(name: str, dtype: Any, prompt: int, new: int) -> Step:
    """Greedy, from the prompt if there is no `new` token, and else from those with the prompt in the cache."""
    model, text = built("CausalLM", name, dtype), tokens(1, new or prompt)
    cache = inference(model, input_ids=tokens(1, prompt), logits_to_keep=1)().past_key_values if new else None
    forward = inference(model, input_ids=text, past_key_values=cache, logits_to_keep=1)
    return lambda: forward().logits[:, -1].float().argmax(-1)


def language_training(name: str) -> Step:
    text = tokens(2, 64)
    return training(built("CausalLM", name), torch.optim.AdamW, input_ids=text, labels=text)


def images(name: str) -> Step:
    return inference(built("ImageClassification", name), pixel_values=torch.randn(2, 3, 224, 224))


def image_training(name: str) -> Step:
    optimizer = partial(torch.optim.SGD, lr=0.1, momentum=0.9, weight_decay=1e-4)
    batch = {"pixel_values": torch.randn(2, 3, 224, 224), "labels": tokens(2)}
    return training(built("ImageClassification", name), optimizer, **batch)


WORKLOADS: dict[str, tuple[str, str, Callable[[str], Step]]] = {
    "llama-prefill": (LLAMA, "128 tokens in bfloat16", lambda name: next_token(name, torch.bfloat16, 128, 0)),
    "llama-decode": (LLAMA, "one token after 128, in bfloat16", lambda name: next_token(name, torch.bfloat16, 128, 1)),
    "llama-train": (LLAMA, "a step of AdamW on 2 texts of 64 tokens", language_training),
    "gpt2": ("openai-community/gpt2", "128 tokens", lambda name: next_token(name, torch.float32, 128, 0)),
    "gpt2-train": ("distilbert/distilgpt2", "a step of AdamW on 2 texts of 64 tokens", language_training),
    "bert": (
        "google-bert/bert-base-uncased",
        "2 padded texts of 128 tokens, classified",
        lambda name: inference(built("SequenceClassification", name), **padded(2, 128)),
    ),
    "t5": (
        "google-t5/t5-small",
        "2 padded texts of 128 tokens, and 32 tokens of each answer",
        lambda name: inference(built("Seq2SeqLM", name), **padded(2, 128), decoder_input_ids=tokens(2, 32)),
    ),
    "vit": ("google/vit-base-patch16-224", "2 images of 224 by 224", images),
    "resnet-50": ("microsoft/resnet-50", "2 images of 224 by 224", images),
    "resnet-50-train": ("microsoft/resnet-50", "a step of SGD on 2 images of 224 by 224", image_training),
    "whisper": (
        "openai/whisper-tiny",
        "30 seconds of sound, and 32 tokens of its text",
        lambda name: inference(
            built("SpeechSeq2Seq", name), input_features=torch.randn(1, 80, 3000), decoder_input_ids=tokens(1, 32)
        ),
    ),
}


def trace(workload: str) -> None:
    name, what, prepare = WORKLOADS[workload]
    torch.manual_seed(0)
    step, journal = prepare(name), Journal(f"{name}: {what}")
    with Recorder(journal.note).mode():
        step()
    journal.note(["end", ""])
    traced = journal.trace()
    traced.header.versions["transformers"] = version("transformers")
    write_atomically(STOCK / f"{workload}{SUFFIX}", traced.lines())
    ops = {call.op for call in traced.calls}
    print(f"{workload}: {sum(call.count for call in traced.calls):,} calls of {len(ops)} operators", flush=True)


if __name__ == "__main__":
    if missing := set(sys.argv[1:]) - WORKLOADS.keys():
        sys.exit(f"no workload is named {', '.join(sorted(missing))}; there are {', '.join(WORKLOADS)}")
    for workload in sys.argv[1:] or WORKLOADS:
        trace(workload)
