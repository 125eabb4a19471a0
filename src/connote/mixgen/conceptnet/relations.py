"""ConceptNet's relations in English. An edge with any other relation is left out."""

from typing import NamedTuple

PHRASES = {
    "Antonym": "is opposite in meaning to",
    "AtLocation": "is at",
    "CapableOf": "is capable of",
    "Causes": "causes",
    "CausesDesire": "causes someone to desire",
    "CreatedBy": "is created by",
    "DefinedAs": "is said to be",
    "DerivedFrom": "is derived from",
    "Desires": "desires",
    "DistinctFrom": "is distinct from",
    "Entails": "entails that",
    "EtymologicallyDerivedFrom": "is derived in meaning from",
    "EtymologicallyRelatedTo": "has a similar origin to",
    "ExternalURL": "can be understood further at",
    "FormOf": "is a form of",
    "HasA": "has a",
    "HasContext": "is used in the context of",
    "HasFirstSubevent": "begins with",
    "HasLastSubevent": "concludes with",
    "HasPrerequisite": "requires",
    "HasProperty": "has property",
    "HasSubevent": "happens with",
    "InstanceOf": "is an example of",
    "IsA": "is a",
    "LocatedNear": "is typically near",
    "MadeOf": "is made of",
    "MannerOf": "is a type of",
    "MotivatedByGoal": "is motivated by the goal",
    "NotCapableOf": "is not capable of",
    "NotDesires": "does not desire",
    "NotHasProperty": "does not have property",
    "NotUsedFor": "is not used for",
    "ObstructedBy": "is obstructed by",
    "PartOf": "is a part of",
    "ReceivesAction": "can receive",
    "RelatedTo": "is related to",
    "SimilarTo": "is similar to",
    "SymbolOf": "symbolically represents",
    "Synonym": "is similar in meaning to",
    "UsedFor": "is used for",
}


class Triple(NamedTuple):
    start: str
    relation: str
    end: str

    def sentence(self) -> str:
        return f"{self.start} {PHRASES[self.relation]} {self.end}".replace("_", " ")
