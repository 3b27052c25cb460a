from pathlib import Path

import click
import spacy

from offline_counts.builder.options import data_argument, wordnet_option
from offline_counts.builder.wordnet import WordNet
from ttp_assist.meaning.tagger import PIPELINE
from ttp_assist.meaning.training.mixture import Mixture
from ttp_assist.meaning.training.network import save, train
from ttp_assist.meaning.training.priors import prior_vectors
from ttp_assist.meaning.training.teaching import taught_corpora
from ttp_assist.meaning.training.treebank import read_treebank


@click.command()
@data_argument
@click.option(
    "--teacher",
    "teacher_names",
    multiple=True,
    default=["en_core_web_lg", "en_core_web_md"],
    show_default=True,
    help="Name or folder of a spaCy pipeline; repeat for several. The first needs word vectors.",
)
@wordnet_option
@click.option("--steps", type=click.IntRange(1), default=5000, show_default=True)
@click.option("-o", "--output", type=click.Path(path_type=Path), default=PIPELINE)
def main(
    data: Path, teacher_names: tuple[str, ...], wordnet: WordNet, steps: int, output: Path
) -> None:
    """Train the tagger from the data folder DATA, and replace the one in the package."""
    teachers = [spacy.load(name, enable=["tok2vec", "tagger"]) for name in teacher_names]
    corpora = taught_corpora(data, wordnet, teachers)
    corpora["treebank"] = read_treebank(data / "treebanks" / "ewt-train.conllu.gz")
    sentences = (sentence for corpus in corpora.values() for sentence in corpus)
    priors = prior_vectors(wordnet, teachers[0], sentences)
    mixture = Mixture(corpora, wordnet)
    save(train(mixture.draw, mixture.tags, priors, steps), output)


main()
