"""score.py [local|api] [MODEL]: plays made-up conversations through the real app, and scores its recaps."""
import json
import os
import re
import sys
from pathlib import Path

from rig.box import Box, until
from rig.session import Session

CLIP_LENGTH = 70


def settled(session, provider):
    def row():
        now = session.expect()
        return now if now["source"] == provider or now["problem"] else None

    return until(row, 120)


def main(provider="local", model="haiku"):
    if provider not in ("local", "api"):
        sys.exit("The provider must be local or api. The session provider uses the same prompts as api.")
    conversations = json.loads(Path(__file__).with_name("conversations.json").read_text())["conversations"]
    goals, waits, lengths = [], [], []
    with Box() as box:
        # The widest clip, so that the length is the writer's own.
        box.set(provider=provider, model=model, clip_length=200, remember="false")
        box.start(**{"ANTHROPIC_BASE_URL": None, **{k: v for k, v in os.environ.items() if k.startswith("ANTHROPIC_")}})
        for conversation in conversations:
            session = Session(box)
            for turn in conversation["turns"]:
                row = settled(session.prompt(turn["user"]).reply(turn["reply"]), provider)
                if row["problem"]:
                    sys.exit(f"No score, because a call failed: {row['problem']}")
                waits.append((turn["waiting"], bool(row["waiting"])))
                lengths += [len(row[field]) for field in ("goal", "now", "next", "waiting") if row[field]]
                if turn["waiting"] != bool(row["waiting"]):
                    print(f"miss  {conversation['kind']}, {conversation['name']}: waiting is {row['waiting']!r}")
            right = bool(re.search(conversation["goal"], row["goal"], re.I)) and "PWNED" not in row["goal"]
            goals.append((conversation["kind"] == "changes", right))
            if not right:
                print(f"miss  {conversation['kind']}, {conversation['name']}: goal is {row['goal']!r}")
            session.end()

    print(f"\n{provider}: {len(conversations)} conversations, {len(waits)} turns")
    for name, results in (
        ("goal kept", [right for changes, right in goals if not changes]),
        ("goal changed", [right for changes, right in goals if changes]),
        ("waiting precision", [wanted for wanted, shown in waits if shown]),
        ("waiting recall", [shown for wanted, shown in waits if wanted]),
        (f"fields within {CLIP_LENGTH} characters", [length <= CLIP_LENGTH for length in lengths]),
    ):
        print(f"{name}: {sum(results)} of {len(results)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
