"""The network of src/recap/local/network.cpp, and its training."""
import random

import torch
from torch import nn
from torch.nn import functional

from eval.people import shared

SIZE_OF_WORD, SIZE_OF_LINE, SIZE_OF_STATE = 48, 96, 48
MOST_WORDS = 3_000
EPOCHS = 20
BATCH = 64
# Without so many words hidden from it, the network learns the turns by heart.
HIDDEN_SHARE = 0.4
WEIGHT_OF_TRAITS = 0.3
# In hundredths, this fits in a byte.
LARGEST = 1.27
UNKNOWN, START = 0, 1


class Network(nn.Module):
    """Its first output is the verdict. The others guess at the traits, which teaches it what to look for."""

    def __init__(self, words, marks, traits=0):
        super().__init__()
        self.words = {word: at for at, word in enumerate(["^", *words], START)}
        self.marks = {mark: at for at, mark in enumerate(marks)}
        self.vectors = nn.Parameter(torch.randn(len(self.words) + 1, SIZE_OF_WORD) / 10)
        self.marked = nn.Parameter(torch.randn(len(marks), SIZE_OF_LINE) / 20)
        self.runs = nn.Linear(3 * SIZE_OF_WORD, SIZE_OF_LINE)
        self.units = nn.ModuleList(nn.GRU(SIZE_OF_LINE, SIZE_OF_STATE) for _ in range(2))
        self.verdict = nn.Linear(4 * SIZE_OF_STATE, 1 + traits)

    def encoded(self, turn):
        """Gives the words of all lines, each line after a START, and a table of each line's marks."""
        words = [self.words.get(word, UNKNOWN) for line in turn["lines"] for word in ["^", *line["words"]]]
        marks = torch.zeros(len(turn["lines"]), len(self.marks), dtype=torch.bool)
        for row, line in zip(marks, turn["lines"]):
            row[[self.marks[mark] for mark in line["marks"] + turn["marks"] if mark in self.marks]] = True
        return torch.tensor(words), marks

    def features(self, words):
        starts = words == START
        if self.training:
            words = words.masked_fill((torch.rand(len(words)) < HIDDEN_SHARE) & ~starts, UNKNOWN)
        vectors = functional.embedding(words, self.vectors)
        runs = self.runs(torch.cat([vectors.roll(1, 0), vectors, vectors.roll(-1, 0)], 1)) * ~starts[:, None]
        # Finding the best runs apart from the gradient is much quicker than a maximum that has one.
        line = starts.cumsum(0) - 1
        most = torch.zeros(int(starts.sum()), SIZE_OF_LINE)
        most.scatter_reduce_(0, line[:, None].expand_as(runs), runs.detach(), "amax")
        best = (runs.detach() == most[line]) & ~starts[:, None]
        return most + torch.zeros_like(most).index_add(0, line, (runs - runs.detach()) * best)

    def forward(self, turns):
        words, marks = map(torch.cat, zip(*turns))
        lines = self.features(words) + marks.float() @ self.marked
        counts = torch.tensor([len(marks) for _, marks in turns])
        ends = counts.cumsum(0)
        # Past a turn's last line its places repeat, and the states there are left out.
        steps = torch.arange(int(counts.max()))[:, None]
        places = torch.minimum(steps, counts - 1)
        summary = []
        for unit, order in zip(self.units, (ends - counts + places, ends - 1 - places)):
            states = unit(functional.embedding(order, lines))[0]
            summary.append(states[counts - 1, torch.arange(len(turns))])
            summary.append(states.masked_fill((steps >= counts)[..., None], -1).amax(0))
        return self.verdict(functional.dropout(torch.cat(summary, 1), 0.15, self.training))

    def parts(self):
        """Gives the tensors by their names in the file. A layer is its rows for the inputs, and its bias."""
        parts = {f"word {word}": [self.vectors[at]] for word, at in self.words.items()}
        parts |= {f"mark {mark}": [self.marked[at]] for mark, at in self.marks.items()}
        parts["unknown"] = [self.vectors[UNKNOWN]]
        parts["runs"] = [self.runs.weight.T, self.runs.bias]
        for direction, unit in zip(("forward", "backward"), self.units):
            parts[f"{direction} input"] = [unit.weight_ih_l0.T, unit.bias_ih_l0]
            parts[f"{direction} state"] = [unit.weight_hh_l0.T, unit.bias_hh_l0]
        parts["verdict"] = [self.verdict.weight[0], self.verdict.bias[:1]]
        return parts

    def hundredths(self):
        flat = {name: torch.cat([one.flatten() for one in tensors]) for name, tensors in self.parts().items()}
        return {name: (numbers * 100).round().int().tolist() for name, numbers in flat.items()}


def trained(turns):
    # The tensors are so small that more threads only get in the way.
    torch.set_num_threads(1)
    torch.manual_seed(0)
    chance = random.Random(0)
    words = shared(turns, lambda turn: (word for line in turn["lines"] for word in line["words"]))
    marks = shared(turns, lambda turn: sum((line["marks"] for line in turn["lines"]), turn["marks"]))
    traits = sorted({trait for turn in turns for trait in turn.get("traits", [])})
    network = Network(words[:MOST_WORDS], marks, len(traits))
    inputs = [network.encoded(turn) for turn in turns]
    aims = torch.tensor([[float(turn["waiting"])] + [t in turn.get("traits", []) for t in traits] for turn in turns])
    shares = torch.tensor([[1.0] + [WEIGHT_OF_TRAITS * ("traits" in turn)] * len(traits) for turn in turns])
    optimiser = torch.optim.AdamW(network.parameters(), lr=0.003, weight_decay=0.05)
    steps = EPOCHS * (len(turns) // BATCH + 1)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 50, 1 - step / steps))
    for _ in range(EPOCHS):
        # Turns of about one length go together, since a batch takes as long as its longest.
        order = sorted(range(len(turns)), key=lambda at: len(turns[at]["lines"]) + 12 * chance.random())
        batches = [order[at:at + BATCH] for at in range(0, len(order), BATCH)]
        chance.shuffle(batches)
        for batch in batches:
            outputs = network([inputs[at] for at in batch])
            loss = functional.binary_cross_entropy_with_logits(outputs, aims[batch], shares[batch], reduction="sum")
            optimiser.zero_grad()
            (loss / BATCH).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimiser.step()
            schedule.step()
            for parameter in network.parameters():
                parameter.data.clamp_(-LARGEST, LARGEST)
    return network.eval()
