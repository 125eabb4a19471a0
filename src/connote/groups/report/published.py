"""What Reyero Lobo et al. (2023) published, under our names for the variants."""

TRANSFER_METRICS = ("accuracy", "f1", "roc_auc", "pr_auc")
FOLD_METRICS = ("precision", "recall", "f1", "roc_auc", "pr_auc")
TITLES = {
    "accuracy": "Accuracy", "precision": "Precision", "recall": "Recall", "f1": "F1",
    "roc_auc": "ROC AUC", "pr_auc": "PR AUC", "positive": "Predicted positive",
    "gab": "Gab", "xtremespeech": "XtremeSpeech", "hatexplain": "HateXplain",
}  # fmt: skip

_TABLE_3 = {
    "gab": {
        "toxic-debias": (0.9181, 0.5882, 0.7482, 0.4020),
        "hybrid-docf-h": (0.9130, 0.5115, 0.8452, 0.5455),
        "hybrid-lr-h": (0.9064, 0.6242, 0.8930, 0.6438),
        "hybrid-multinb-h": (0.8936, 0.6111, 0.9013, 0.6824),
        "roberta": (0.8885, 0.6155, 0.9306, 0.7032),
    },
    "xtremespeech": {
        "toxic-debias": (0.9401, 0.5241, 0.7296, 0.3112),
        "hybrid-docf-h": (0.9397, 0.5391, 0.8702, 0.4705),
        "hybrid-lr-h": (0.9079, 0.4927, 0.8836, 0.5079),
        "hybrid-multinb-h": (0.9038, 0.4774, 0.8726, 0.5180),
        "roberta": (0.9299, 0.5767, 0.9367, 0.5738),
    },
    "hatexplain": {
        "toxic-debias": (0.8443, 0.6736, 0.7901, 0.5266),
        "hybrid-docf-h": (0.7945, 0.4355, 0.7837, 0.5596),
        "hybrid-lr-h": (0.8348, 0.6772, 0.8815, 0.6835),
        "hybrid-multinb-h": (0.8563, 0.7357, 0.9138, 0.7837),
        "roberta": (0.8991, 0.8022, 0.9560, 0.8646),
    },
}
# The paper draws only bars. These fold means are from its authors' notebook.
_FIGURE_3 = {
    "hybrid-docf": (0.851, 0.401, 0.506, 0.830, 0.826),
    "hybrid-docf-h": (0.843, 0.431, 0.506, 0.864, 0.857),
    "hybrid-lr": (0.879, 0.668, 0.757, 0.896, 0.894),
    "hybrid-lr-h": (0.882, 0.704, 0.781, 0.901, 0.895),
    "hybrid-multinb": (0.895, 0.809, 0.850, 0.926, 0.928),
    "hybrid-multinb-h": (0.895, 0.808, 0.849, 0.926, 0.927),
    "roberta": (0.937, 0.896, 0.916, 0.977, 0.977),
}

# The columns of the authors' post-by-post outputs.
PREDICTION_COLUMNS = {
    "hybrid-lr-h": "hybrid_lr_h",
    "roberta": "roberta_base",
    "toxic-debias": "toxic_debias",
}


def published_transfer(corpus: str, variant: str) -> dict[str, float]:
    figures = _TABLE_3[corpus].get(_own_name(variant), ())
    return dict(zip(TRANSFER_METRICS, figures, strict=False))


def published_folds(variant: str) -> dict[str, float]:
    return dict(zip(FOLD_METRICS, _FIGURE_3.get(_own_name(variant), ()), strict=False))


def _own_name(variant: str) -> str:
    """`paper-lr` is `hybrid-lr` at the paper's learning rate."""
    return variant.replace("paper-", "hybrid-")
