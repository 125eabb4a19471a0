from connote.metrics.elbow import before_elbow


def test_the_elbow_keeps_the_heavy_entities_and_breaks_ties_by_count():
    weights = {"rare": 5.001, "common": 5.0, "third": 3.0, "against": -4.0}
    weights |= {f"light {n}": 0.3 - n / 200 for n in range(40)}
    assert before_elbow(weights, {"common": 9}) == ["common", "rare", "third"]
    assert before_elbow({"only": 1.0}, {}) == ["only"]
