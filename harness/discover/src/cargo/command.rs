//! Runs cargo, and reads what it says.

use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::{Message, Metadata, MetadataCommand, Package};
use serde_json::Value as Json;
use timeproof_engine::files;

use super::{config, instrument};
use timeproof_engine::subject::cache::hash;
use timeproof_engine::subject::tool::{failure, output, run};

/// Given on the command line, where neither a user's configuration nor the environment can undo it.
const SETTINGS: [&str; 5] = [
    "profile.release.overflow-checks=true",
    "profile.release.panic='unwind'",
    "profile.release.opt-level=2",
    "profile.release.lto='off'",
    "build.dep-info-basedir='/'",
];

/// How a build ended.
pub enum Build {
    /// With this program, which `is_fresh` if cargo had nothing to do.
    Done { binary: PathBuf, is_fresh: bool },
    /// With these errors in the generated project itself.
    Failed(Vec<Diagnostic>),
}

/// Cargo, run away from the user's folder: a `[patch]` there would turn a release into their fork.
#[derive(Hash)]
pub struct Cargo {
    /// Like `rustc 1.93.0 (…)`.
    pub rustc: String,
    /// The configuration files that it is given, from the weakest.
    pub configs: Vec<PathBuf>,
    host: String,
    toolchain: String,
}

impl Cargo {
    /// With the toolchain and the registries of the user's folder. Their settings go to `scratch`.
    pub fn of_user(scratch: &Path) -> Result<Cargo> {
        let rustc = |args: &[&str]| {
            let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
            output(rustc.args(args)).map(|text| text.trim().to_owned())
        };
        let mut configs = Vec::new();
        for (path, text) in config::files(&env::current_dir()?, Path::new("/"))? {
            let settings = config::registry_settings(&path, &text)?;
            if !settings.is_empty() {
                let copy = scratch.join(format!("registry-{:016x}.toml", hash(&settings)));
                // It may hold a token.
                let mut options = fs::File::options();
                let mut file =
                    options.create(true).write(true).truncate(true).mode(0o600).open(&copy)?;
                file.write_all(settings.as_bytes())?;
                configs.push(copy);
            }
        }
        Ok(Cargo {
            rustc: rustc(&["--version"])?,
            host: rustc(&["--print", "host-tuple"])?,
            toolchain: rustc(&["--print", "sysroot"])?,
            configs,
        })
    }

    fn command(&self, subcommand: &str, manifest: &Path) -> Command {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        command.current_dir("/").env("RUSTUP_TOOLCHAIN", &self.toolchain);
        command.envs(config::cargo_home().map(|home| ("CARGO_HOME", home)));
        command.args([subcommand, "--color", "never", "--manifest-path"]).arg(manifest);
        for config in &self.configs {
            command.arg("--config").arg(config);
        }
        command.args(SETTINGS.iter().flat_map(|setting| ["--config", setting]));
        command
    }

    /// A command on what is built in `target`. The crate's configuration may name another platform.
    fn in_target(&self, subcommand: &str, manifest: &Path, target: &Path) -> Command {
        let mut command = self.command(subcommand, manifest);
        command.args(["--release", "--target", &self.host, "--target-dir"]).arg(target);
        command
    }

    /// The packages of a workspace, and what they ask for. Nothing is fetched or written.
    pub fn workspace(&self, manifest: &Path) -> Result<Metadata> {
        self.metadata(manifest, &["--no-deps"])
    }

    /// The same, with every dependency resolved and fetched.
    pub fn resolve(&self, manifest: &Path) -> Result<Metadata> {
        self.metadata(manifest, &["--filter-platform", &self.host])
    }

    /// Writes the lock file of a project afresh, which fetches no package.
    pub fn lock(&self, manifest: &Path) -> Result<()> {
        output(&mut self.command("generate-lockfile", manifest)).map(drop)
    }

    fn metadata(&self, manifest: &Path, args: &[&str]) -> Result<Metadata> {
        let json = output(self.command("metadata", manifest).arg("--format-version=1").args(args))?;
        Ok(MetadataCommand::parse(json)?)
    }

    /// rustdoc's JSON for the library of `package`. `wrapper` is a program that runs rustdoc.
    pub fn describe(
        &self,
        manifest: &Path,
        target: &Path,
        package: &Package,
        wrapper: &Path,
    ) -> Result<Json> {
        let library = package.targets.iter().find(|it| it.is_lib() || it.is_rlib());
        let name = &library.with_context(|| format!("{} is not a library", package.name))?.name;
        let mut command = self.in_target("rustdoc", manifest, target);
        command
            .env("RUSTDOC", wrapper)
            .env("TIMEPROOF_RUSTDOC", Path::new(&self.toolchain).join("bin/rustdoc"));
        command.args(["--lib", "--quiet", "--package", &package.id.repr, "--"]);
        command.args(["-Zunstable-options", "--output-format=json", "--cap-lints=allow"]);
        // Two releases of one crate share the folder, and the name of the file.
        fs::create_dir_all(target)?;
        let _lock = files::lock(target)?;
        output(&mut command).with_context(|| format!("{} does not compile", package.name))?;
        let file = target.join(&self.host).join("doc").join(name.replace('-', "_") + ".json");
        serde_json::from_str(&config::read(&file)?).context("cannot read what rustdoc wrote")
    }

    /// Forgets what has been built of the package `name`.
    pub fn clean(&self, manifest: &Path, target: &Path, name: &str) -> Result<()> {
        output(self.in_target("clean", manifest, target).args(["--package", name])).map(drop)
    }

    /// Whether it can build a program that counts its lines.
    pub fn can_count(&self) -> bool {
        instrument::can_count(self.toolchain.as_ref(), &self.host)
    }

    /// Builds the program `name`, with further `settings`. An error in one of its dependencies is
    /// an `Err`.
    pub fn build(
        &self,
        manifest: &Path,
        target: &Path,
        name: &str,
        settings: impl Iterator<Item = String>,
    ) -> Result<Build> {
        let mut command = self.in_target("build", manifest, target);
        command.env("RUSTC_WRAPPER", instrument::wrapper()?);
        command.args(settings.flat_map(|setting| ["--config".into(), setting]));
        let finished = run(command.args(["--bin", name, "--message-format=json"]))?;
        let mut errors = Vec::new();
        for message in Message::parse_stream(&finished.stdout[..]) {
            match message? {
                Message::CompilerArtifact(artifact) if artifact.target.name == name => {
                    let binary = artifact.executable.context("cargo built no program")?.into();
                    return Ok(Build::Done { binary, is_fresh: artifact.fresh });
                }
                Message::CompilerArtifact(artifact) => ensure!(
                    artifact.profile.overflow_checks || artifact.profile.opt_level == "0",
                    "cargo's configuration turns off the overflow checks of {}",
                    artifact.target.name
                ),
                Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                    let rendered = said.message.rendered.as_deref().unwrap_or_default();
                    ensure!(
                        said.target.name == name,
                        "{} does not compile:\n{}",
                        said.target.name,
                        rendered.trim_end()
                    );
                    errors.push(said.message);
                }
                _ => {}
            }
        }
        if errors.is_empty() {
            Err(failure(&command, &finished))
        } else {
            Ok(Build::Failed(errors))
        }
    }
}
