"""The conditional logit, against statsmodels and against weights that are known."""

import pickle

import numpy as np
import pandas as pd
import piperunner as pr
import pytest
from analysis_support import STRAIGHT, log_of, rows
from piperunner import analysis
from scipy import stats
from statsmodels.discrete.conditional_models import ConditionalLogit

pytestmark = pytest.mark.slow
TRUE = {"distance": -1.4, "turn": -0.7, "crosses": -1.0, "wall": 0.5}
NAMES = list(TRUE)


@pytest.fixture(scope="module")
def study():
    logs = analysis.simulate(6, [17, 26], attempts=1, model=TRUE, prefix="a", labels={"group": "a"})
    other = TRUE | {"turn": 0.7}
    logs += analysis.simulate(
        6, [17, 26], attempts=1, model=other, prefix="b", labels={"group": "b"}
    )
    return analysis.load(logs)


def peer_of(table, names=NAMES):
    table = table[table.groupby("choice")["chosen"].transform("size") > 1]
    return ConditionalLogit(table["chosen"], table[names].astype(float), groups=table["choice"])


def test_weights_likelihood_and_clustered_errors_agree_with_statsmodels(study):
    table, fit = study.choices(), study.fit_choices(NAMES)
    peer = peer_of(table).fit(method="newton", disp=False)
    assert fit.coefficients["estimate"].tolist() == pytest.approx(peer.params.tolist(), abs=1e-6)
    assert fit.log_likelihood == pytest.approx(peer.llf)
    assert fit.null_log_likelihood == pytest.approx(-np.log(table.groupby("choice").size()).sum())

    scores = np.array(
        [
            peer_of(own).score(peer.params.to_numpy())
            for _, own in table.groupby("player", observed=True)
        ]
    )
    bread = peer.cov_params().to_numpy()
    errors = np.sqrt(np.diag(bread @ scores.T @ scores @ bread) * 12 / 11)
    assert fit.coefficients["se"].tolist() == pytest.approx(errors, rel=1e-4)
    low, high = stats.t.interval(0.95, 11, peer.params, errors)
    assert fit.coefficients["low"].tolist() == pytest.approx(low, abs=1e-4)
    assert fit.coefficients["high"].tolist() == pytest.approx(high, abs=1e-4)


def test_each_group_and_each_player_is_fitted_alone(study):
    table = study.choices()
    by_player = study.fit_choices(["distance", "turn"], by="player").coefficients
    peer = peer_of(table[table["player"] == "b-2"], NAMES[:2]).fit(method="newton", disp=False)
    assert by_player.loc["b-2", "estimate"].tolist() == pytest.approx(
        peer.params.tolist(), abs=1e-6
    )
    assert by_player.loc["b-2", "se"].tolist() == pytest.approx(peer.bse.tolist(), rel=1e-4)

    fit = study.fit_choices(NAMES, by="group")
    alone = study.filter(group="b").fit_choices(NAMES)
    pd.testing.assert_frame_equal(fit.coefficients.loc["b"], alone.coefficients)
    turn = fit.differences().set_index("feature").loc["turn"]
    assert 0 < turn["low"] < 1.4 < turn["high"]


def test_the_held_out_likelihood_is_that_of_a_fit_to_the_other_players(study):
    table, fit = study.choices(), study.fit_choices(NAMES, folds=12)
    is_held = table["player"] == "a-3"
    others = peer_of(table[~is_held]).fit(method="newton", disp=False).params.to_numpy()
    assert fit.held_out.loc["a-3", "log_likelihood"] == pytest.approx(
        peer_of(table[is_held]).loglike(others)
    )
    assert fit.held_out_log_likelihood < fit.log_likelihood
    assert fit.compare(study.fit_choices(["distance"], folds=12))["low"][0] > 0
    with pytest.raises(pr.InputError, match="same held-out choices"):
        fit.compare(study.filter(group="a").fit_choices(NAMES, folds=12))
    with pytest.raises(pr.InputError, match="folds and seed"):
        fit.compare(study.fit_choices(NAMES, folds=3))


@pytest.mark.parametrize("is_table", [True, False])
def test_known_weights_are_recovered_and_a_fit_can_be_played_from(is_table):
    def play(model, seed):
        if is_table:
            return analysis.from_steps(analysis.simulate_steps(300, [26, 30], model, seed=seed))
        return analysis.load(analysis.simulate(300, [26, 30], attempts=1, model=model, seed=seed))

    true = TRUE | {"beside": -0.3, "back": -0.5, "revisit": 0.2, "shortest": 0.4, "shuts_in": -0.8}
    fit = play(true, 1).fit_choices(list(true))
    again = play(pickle.loads(pickle.dumps(fit)), 2).fit_choices(list(true))
    for found, expected in [(fit, pd.Series(true)), (again, fit.weights)]:
        table = found.coefficients
        assert table["se"].max() < 0.15
        assert ((table["estimate"] - expected).abs() < 3.3 * table["se"]).all()


def test_a_users_own_columns_are_features(study):
    table = study.choices()
    table["far"] = table["distance"] * 1000.5
    table["bend"] = table["turn"] == 1
    usual = study.fit_choices(["distance", "turn"]).coefficients
    own = study.fit_choices(["far", "bend"], choices=table.sample(frac=1, random_state=0))
    assert (own.coefficients["estimate"] * [1000.5, 1]).tolist() == pytest.approx(
        usual["estimate"].tolist()
    )
    assert own.coefficients["p_value"].tolist() == pytest.approx(usual["p_value"].tolist())

    for features, choices, cause in [
        (["far"], None, "add its column to the table"),
        (["player"], table, "player"),
        (["far"], table.assign(far=table["far"].mask(table.index == 3)), "gaps"),
        (["far"], table[~table["chosen"]], "one way chosen"),
        (["far"], table.assign(attempt_index=23 - table["attempt_index"]), "this study's"),
        ([], None, "one or more"),
    ]:
        with pytest.raises(pr.InputError, match=cause):
            study.fit_choices(features, choices=choices)


@pytest.mark.parametrize(
    ("column", "cause", "others"),
    [
        ("attempt_index", "same for every way", 0),
        ("2 * turn - 1", "mix of the other features", 1),
        ("(choice < 5) * chosen", "no bound", 0),
    ],
)
def test_a_weight_that_cannot_be_estimated_says_why_and_spoils_no_other(
    study, column, cause, others
):
    table = study.choices()
    table["own"] = table.astype({"chosen": int}).eval(column, engine="python")
    with pytest.warns(analysis.AnalysisWarning, match=cause):
        fit = study.fit_choices(["distance", "turn", "own"], choices=table).coefficients
    assert fit.loc["own", ["estimate", "se", "low", "high", "p_value"]].isna().all()
    assert cause in fit.loc["own", "note"]
    assert fit["estimate"].isna().sum() == 1 + others
    usual = study.fit_choices().coefficients.loc["distance", "estimate"]
    assert fit.loc["distance", "estimate"] == pytest.approx(usual, abs=0.02)


def test_players_who_never_stray_give_no_weight_for_distance_but_can_be_played_from():
    study = analysis.load([log_of(STRAIGHT, player=name) for name in "abc"])
    with pytest.warns(analysis.AnalysisWarning, match="no bound"):
        fit = study.fit_choices(["distance"])
    played = analysis.load(analysis.simulate(3, list(study.levels.values()), model=fit))
    assert rows(played.routes, "walked") == [[3]] * 18
    with pytest.raises(pr.InputError, match="no step"):
        analysis.load(log_of({})).fit_choices()
    with pytest.raises(pr.InputError, match="distance"):
        analysis.simulate(1, model={"far": 1})
