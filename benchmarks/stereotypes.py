"""How many of SBIC's and Implicit Hate's train and dev statements map into the stereotype graph.

    python benchmarks/stereotypes.py DATA [--draw 200] [--unmapped] [--seed 1]

DATA is the folder of corpora. --draw also prints dev statements that are not in train, to grade.
"""

import argparse
from pathlib import Path
from typing import get_args

from connote.corpora.assembly import assemble, load_corpora
from connote.corpora.settings import BuiltIn, DataSettings
from connote.knowledge.stereotypes.graph import stereotype_graph
from connote.knowledge.stereotypes.mapping import StatementMapper

RARE = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--draw", type=int, default=0)
    parser.add_argument("--unmapped", action="store_true", help="draw those with no entry")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    others = [name for name in get_args(BuiltIn) if name not in ("sbic", "implicit_hate")]
    settings = DataSettings(without=others)
    posts, _ = assemble(list(load_corpora(arguments.data, settings)), settings)
    rows = posts[posts["split"] != "test"].explode("statements", ignore_index=True)
    rows = rows.dropna(subset="statements")
    graph = stereotype_graph()
    mapper = StatementMapper(graph)
    rows["labels"] = [[entry.label for entry in mapper.map(each)] for each in rows["statements"]]
    rows["mapped"] = rows["labels"].map(bool)

    for keys, unit in (("statements", rows.index), ("posts", "id")):
        units = rows.groupby(["corpus", "split", unit])["mapped"].any()
        print(units.groupby(["corpus", "split"]).agg(["size", "mean"]).round(3))
        print(f"all: {units.mean():.3f} of {len(units):,} {keys}\n")

    train = rows[rows["split"] == "train"]
    counts = train["labels"].explode().value_counts()
    print(f"Entries with fewer than {RARE} training statements of their own:")
    for entry in graph.entries:
        if (count := counts.get(entry.label, 0)) < RARE:
            print(f"  {entry.label}: {count}")

    wording = rows["statements"].str.lower().str.strip(" .")
    fresh = rows[~wording.isin(wording[train.index]) & ~wording.duplicated()]
    pool = fresh[fresh["mapped"] != arguments.unmapped]
    for row in pool.sample(arguments.draw, random_state=arguments.seed).itertuples():
        print(f"{row.statements}\t{', '.join(row.labels)}")


if __name__ == "__main__":
    main()
