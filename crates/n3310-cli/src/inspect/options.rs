//! The importers' options as command-line flags.

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command};
use n3310_assets::{OPTIONS, OptionInfo, Options};

/// What `inspect` and `convert` share with the macros.
#[derive(Clone)]
pub struct ImportArguments(pub Options);

fn flag(option: &'static OptionInfo) -> Arg {
    let flag = Arg::new(option.name)
        .long(option.name.replace('_', "-"))
        .help(option.help)
        .help_heading("Import options");
    match option.value {
        Some(shape) => flag.value_name(shape).allow_hyphen_values(true),
        None => flag
            .action(ArgAction::Set)
            .num_args(0)
            .default_missing_value("true"),
    }
}

impl clap::Args for ImportArguments {
    fn augment_args(command: Command) -> Command {
        command.args(OPTIONS.iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for ImportArguments {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut arguments = Self(Options::default());
        arguments.update_from_arg_matches(matches)?;
        Ok(arguments)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for option in &OPTIONS {
            if let Some(value) = matches.get_one::<String>(option.name) {
                self.0
                    .set(option.name, Some(value))
                    .map_err(|error| clap::Error::raw(ErrorKind::InvalidValue, error))?;
            }
        }
        Ok(())
    }
}
