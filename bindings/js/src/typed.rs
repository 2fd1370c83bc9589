//! The TypeScript type of each result, so that none is `any`.
//!
//! The names after `t.` are declared by `../ts/data.ts`, which is generated from the Rust types
//! beside them here.

use piperunner::attempt::{MoveResult, Verdict};
use piperunner::games::AnyResult;
use piperunner::scene::Scene;
use piperunner::{Cell, analysis, document, netflow, routing, solver};
use wasm_bindgen::prelude::*;

use crate::convert::plain;

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type * as t from "../ts/data.js";
import type * as documents from "../ts/documents.js";
import type { SceneChanges } from "../ts/scene-changes.js";
"#;

macro_rules! declare {
    ($($js:ident = $typescript:literal;)+) => {
        #[wasm_bindgen]
        extern "C" {
            $(
                #[wasm_bindgen(typescript_type = $typescript)]
                pub type $js;
            )+
        }
    };
}

/// Results that are made from a Rust value.
macro_rules! results {
    ($($js:ident: $rust:ty = $typescript:literal;)+) => {
        declare!($($js = $typescript;)+);
        $(
            impl From<$rust> for $js {
                fn from(value: $rust) -> Self {
                    plain(&value).unchecked_into()
                }
            }
        )+
    };
}

/// Results that are parsed from the JSON text that the core writes.
macro_rules! documents {
    ($($js:ident = $typescript:literal;)+) => {
        declare!($($js = $typescript;)+);
        $(
            impl $js {
                pub fn parse(text: &str) -> Self {
                    js_sys::JSON::parse(text).unwrap_or_else(|thrown| thrown).unchecked_into()
                }
            }
        )+
    };
}

results! {
    JsVerdict: Verdict<AnyResult> = "t.Verdict<t.Score | t.NetwalkResult | t.ManiaResult>";

    JsLevelFacts: routing::LevelFacts<'_> = "t.LevelFacts";
    JsGrid: Vec<Vec<routing::GridCell<'_>>> = "t.GridCell[][]";
    JsConnections: routing::Connections = "t.Connections";
    JsNaiveSolution: routing::NaiveSolution = "t.NaiveSolution";
    JsRoutes: routing::Routes = "t.Routes";
    JsRoutesOrNull: Option<routing::Routes> = "t.Routes | null";
    JsCrossings: Vec<routing::Crossing<'_>> = "t.Crossing[]";
    JsMoveResult: routing::MoveResult = "t.MoveResult";
    JsPhase: routing::Phase = "t.Phase";
    JsHud: routing::Hud<'_> = "t.Hud";
    JsStarNeeds: Vec<routing::StarNeed<'_>> = "t.StarNeed[]";
    JsGrade: routing::Grade = "t.Grade";
    JsScore: routing::Score = "t.Score";
    JsScoreOrNull: Option<routing::Score> = "t.Score | null";
    JsLevelProgress: routing::LevelProgress = "t.LevelProgress";
    JsProgressUpdate: routing::ProgressUpdate = "t.ProgressUpdate";
    JsCampaignProgress: routing::CampaignProgress = "t.CampaignProgress";
    JsLogReview: analysis::LogReview = "t.LogReview";
    JsBestSolution: solver::BestSolution = "t.BestSolution";
    JsLevelReport: solver::LevelReport = "t.LevelReport";

    JsCellOrNull: Option<Cell> = "t.XY | null";
    JsNetProblems: netflow::NetProblems = "t.NetProblems";
    JsNetHint: Option<netflow::NetHint> = "t.NetHint | null";
    JsNetwalkMoveResult: MoveResult<netflow::NetwalkEffect, netflow::NetwalkRefusal> =
        "t.MoveResult<t.NetwalkEffect, t.NetwalkRefusal>";
    JsNetwalkPhase: netflow::NetwalkPhase = "t.NetwalkPhase";
    JsNetwalkHud: netflow::NetwalkHud = "t.NetwalkHud";
    JsNetwalkResult: Option<netflow::NetwalkResult> = "t.NetwalkResult | null";

    JsPipeLevel: netflow::PipeLevel = "t.PipeLevel";
    JsPipePlacement: netflow::PipePlacement = "t.PipePlacement";
    JsFlowStep: netflow::FlowStep = "t.FlowStep";
    JsFlowSteps: Vec<netflow::FlowStep> = "t.FlowStep[]";
    JsPipeAct: Option<netflow::PipeAct> = "t.PipeAct | null";
    JsManiaMoveResult: MoveResult<netflow::ManiaEffect, netflow::ManiaRefusal> =
        "t.MoveResult<t.ManiaEffect, t.ManiaRefusal>";
    JsManiaPhase: netflow::ManiaPhase = "t.ManiaPhase";
    JsManiaHud: netflow::ManiaHud = "t.ManiaHud";
    JsManiaResult: Option<netflow::ManiaResult> = "t.ManiaResult | null";
}

documents! {
    JsScene = "t.Scene";
    JsSceneChanges = "SceneChanges";
    JsSentences = "Record<string, string>";
    JsLevelData = "documents.LevelData";
    JsProgressData = "documents.ProgressData";
    JsRunnerLog = "documents.AttemptLog";
    JsNetwalkLog = "documents.NetwalkLog";
    JsManiaLog = "documents.ManiaLog";
    JsNetwalkSetup = "documents.NetwalkSetup";
    JsManiaSetup = "documents.ManiaSetup";
    JsGameSnapshot = "documents.GameSnapshot";
    JsNetflowSnapshot = "documents.NetflowSnapshot";
}

/// A scene has many small objects, which JavaScript parses faster than wasm can make them.
impl From<Scene> for JsScene {
    fn from(scene: Scene) -> Self {
        Self::parse(&document::write(&scene))
    }
}
