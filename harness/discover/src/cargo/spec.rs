//! A crate as a user names it: where it comes from, and how it is to be built.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::semver::Version;

use timeproof_engine::suggest::unknown;

const OPTIONS: [&str; 3] = ["package", "features", "default-features"];

/// `KIND:PLACE`, and any options after it.
#[derive(Debug, Hash, PartialEq)]
pub struct Spec {
    pub place: Place,
    /// Which package of a workspace.
    pub package: Option<String>,
    pub features: BTreeSet<String>,
    pub default_features: bool,
}

#[derive(Debug, Hash, PartialEq)]
pub enum Place {
    Registry { name: String, version: Version },
    Folder(PathBuf),
    Git { url: String, revision: String },
}

impl Spec {
    /// `kind` is `crate`, `path` or `git`.
    pub fn parse(kind: &str, mut text: &str) -> Result<Spec> {
        let (mut package, mut features, mut default_features) = (None, BTreeSet::new(), true);
        // Read from the end, since a folder's own name may hold a comma.
        while let Some((before, option)) = text.rsplit_once(',')
            && let Some((key, value)) = option.split_once('=')
            && !(kind == "path" && PathBuf::from(text).exists())
        {
            match key.trim().to_lowercase().replace('_', "-").as_str() {
                "package" => package = Some(value.trim().to_owned()),
                "features" => features.extend(value.split(['+', ' ']).map(String::from)),
                "default-features" => {
                    let truth = value.trim().to_lowercase().parse().ok();
                    default_features = truth.context("`default-features` is true or false")?;
                }
                _ => return Err(unknown("option", key, OPTIONS)),
            }
            text = before;
        }
        features.remove("");
        if text.contains(",features=") {
            bail!("put `+` between features, like features=serde+clock");
        }
        let place = match kind {
            "crate" => {
                ensure!(package.is_none(), "`package` is for a workspace, under path: or git:");
                let (name, version) =
                    text.split_once('@').context("a crate is named as crate:NAME@VERSION")?;
                let version = version
                    .parse()
                    .with_context(|| format!("`{version}` is not a whole version, like 0.4.45"))?;
                Place::Registry { name: name.into(), version }
            }
            "git" => {
                let (url, revision) = text.rsplit_once('#').unwrap_or((text, "HEAD"));
                // The same relative path names another repository in another folder.
                let local = std::fs::canonicalize(url).map(|path| path.display().to_string());
                Place::Git { url: local.unwrap_or(url.into()), revision: revision.into() }
            }
            _ => Place::Folder(
                std::fs::canonicalize(text).with_context(|| format!("cannot open {text}"))?,
            ),
        };
        Ok(Spec { place, package, features, default_features })
    }

    /// Its options, as they follow a place.
    pub fn options(&self) -> String {
        let package = self.package.iter().map(|name| format!(",package={name}"));
        let features = self.features.iter().map(|name| format!(",features={name}"));
        let defaults = (!self.default_features).then(|| ",default-features=false".to_owned());
        package.chain(features).chain(defaults).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_follow_the_place() {
        let spec = Spec::parse(
            "git",
            "https://a.example/b,c#v1,features=b+a,package=p,Default_Features=false",
        );
        let expected = Spec {
            place: Place::Git { url: "https://a.example/b,c".into(), revision: "v1".into() },
            package: Some("p".into()),
            features: ["a", "b"].map(String::from).into(),
            default_features: false,
        };
        assert_eq!(spec.unwrap(), expected);
    }

    #[test]
    fn a_bad_option_is_explained() {
        for (text, cause) in [
            ("a@1.0.0,feature=b", "the nearest is `features`"),
            ("a@1.0.0,features=b,c", "put `+` between"),
            ("a@1.0.0,default-features=no", "true or false"),
            ("a@1.0.0,package=b", "for a workspace"),
        ] {
            assert!(Spec::parse("crate", text).unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
