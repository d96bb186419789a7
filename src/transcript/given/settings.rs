//! The player's preferences, as the settings file and a transcript's `given` hold them.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "settings, as in `theme: dark`")]
pub struct Settings {
    pub theme: Theme,
    /// `#rrggbb`, in place of the theme's.
    pub background: Option<String>,
    pub font: Font,
    pub font_size: FontSize,
    pub sound: Switch,
    pub animation: Switch,
    /// What Enter chooses at the arcade's menu.
    pub difficulty: Option<Preset>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Font {
    #[default]
    Sans,
    Serif,
    Mono,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FontSize {
    Small,
    #[default]
    Normal,
    Large,
    Huge,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Switch {
    #[default]
    #[serde(alias = "true", alias = "yes")]
    On,
    #[serde(alias = "false", alias = "no")]
    Off,
}

/// A level of difficulty that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    Easy,
    Medium,
    Hard,
}

impl Settings {
    /// Returns each setting as a line of YAML.
    pub fn entries(&self) -> Vec<String> {
        serde_yaml::to_string(self).unwrap_or_default().lines().map(String::from).collect()
    }
}

impl Preset {
    /// The presets, from the easiest to the hardest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The name that is shown, and that the score file holds.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }
}
