//! The arguments of `fom!`, each with the span that its faults are attached to.

use std::path::PathBuf;

use fom_model::{Argument, Dir, Inputs, nearest};
use proc_macro2::{Ident, Span};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Error, LitBool, LitStr, Result, Token, token};

const OPTIONS: &[&str] = &[
    "dirs",
    "mappings",
    "extensions",
    "settings",
    "only",
    "opaque",
    "rules",
    "ignore_dependencies",
    "mom",
    "serde",
    "embed",
    "reuse",
    "crate",
];

#[derive(Default)]
pub struct Arguments {
    pub inputs: Inputs,
    pub serde: bool,
    pub embed: bool,
    pub krate: Option<syn::Path>,
    /// The packages of other expansions that stand in for those of the same names.
    pub reuse: Vec<syn::Path>,
    /// The environment variables that paths use.
    pub variables: Vec<String>,
    /// Faults that leave the rest of the arguments readable.
    pub errors: Vec<Error>,
    spans: Vec<(Argument, Span)>,
}

impl Arguments {
    /// Where an argument is written.
    pub fn span(&self, argument: Option<Argument>) -> Span {
        let known = self.spans.iter().find(|(known, _)| Some(*known) == argument);
        known.map_or_else(Span::call_site, |&(_, span)| span)
    }

    fn option(&mut self, key: &Ident, input: ParseStream<'_>) -> Result<()> {
        match key.to_string().as_str() {
            "dirs" => self.inputs.dirs = self.list(input, Argument::Dir, Self::dir)?,
            "mappings" => self.inputs.mappings = self.list(input, Argument::Mappings, Self::path)?,
            "extensions" => self.inputs.extensions = self.list(input, Argument::Extension, Self::path)?,
            "settings" => {
                self.spans.push((Argument::Settings, input.span()));
                self.inputs.settings = Some(self.path(input)?);
            }
            "only" => {
                self.inputs.only = self.list(input, Argument::Only, Self::name)?;
                if self.inputs.only.is_empty() {
                    self.errors.push(Error::new(key.span(), "`only` is empty; leave it out to generate everything"));
                }
            }
            "ignore_dependencies" => {
                self.inputs.ignore_dependencies = self.list(input, Argument::IgnoredDependency, Self::name)?
            }
            "opaque" => self.inputs.opaque = self.list(input, Argument::Opaque, Self::name)?,
            "rules" => {
                let rules: LitStr = input.parse()?;
                self.inputs.rules = rules.value().parse().map_err(|error| Error::new(rules.span(), error))?;
            }
            "mom" => self.inputs.mom = input.parse::<LitBool>()?.value.into(),
            "serde" => self.serde = self.gated(key, input, cfg!(feature = "serde"))?,
            "embed" => self.embed = self.gated(key, input, cfg!(feature = "embed"))?,
            "reuse" => self.reuse = entries(input, syn::Path::parse_mod_style)?,
            "crate" => self.krate = Some(input.call(syn::Path::parse_mod_style)?),
            unknown => {
                let help = nearest(unknown, OPTIONS).map_or_else(
                    || format!("the options are `{}`", OPTIONS.join("`, `")),
                    |near| format!("did you mean `{near}`?"),
                );
                return Err(Error::new(key.span(), format!("`fom!` has no option `{unknown}`; {help}")));
            }
        }
        Ok(())
    }

    /// An option that needs the cargo feature of its own name.
    fn gated(&mut self, key: &Ident, input: ParseStream<'_>, has_feature: bool) -> Result<bool> {
        let wanted = input.parse::<LitBool>()?.value;
        if wanted && !has_feature {
            let message = format!("`{key} = true` needs the cargo feature: `fom = {{ ..., features = [\"{key}\"] }}`");
            self.errors.push(Error::new(key.span(), message));
        }
        Ok(wanted)
    }

    /// The [`entries`] of an option, each with its span kept as that of an `argument`.
    fn list<T>(
        &mut self,
        input: ParseStream<'_>,
        argument: fn(usize) -> Argument,
        parse: fn(&mut Self, ParseStream<'_>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut positions = 0..;
        entries(input, |input| {
            self.spans.extend(positions.next().map(|position| (argument(position), input.span())));
            parse(self, input)
        })
    }

    #[expect(clippy::unused_self, reason = "one of the parsers that `list` takes")]
    fn name(&mut self, input: ParseStream<'_>) -> Result<String> {
        input.parse().map(|name: LitStr| name.value())
    }

    fn dir(&mut self, input: ParseStream<'_>) -> Result<Dir> {
        let path = self.path(input)?;
        let package = input.parse::<Option<Token![as]>>()?.map(|_| input.parse::<Ident>()).transpose()?;
        Ok(Dir { path, package: package.map(|name| name.unraw().to_string()) })
    }

    /// A path, with a leading `$NAME` replaced.
    fn path(&mut self, input: ParseStream<'_>) -> Result<PathBuf> {
        let literal: LitStr = input.parse()?;
        let text = literal.value();
        let Some(after_dollar) = text.strip_prefix('$') else { return Ok(text.into()) };
        let (name, rest) = after_dollar.split_once(['/', '\\']).unwrap_or((after_dollar, ""));
        let name = name.trim_matches(['{', '}']);
        let value = std::env::var_os(name).filter(|value| !value.is_empty());
        if value.is_none() {
            let message = format!(
                "the environment variable `{name}` is not set; set it, for instance under `[env]` in `.cargo/config.toml`"
            );
            self.errors.push(Error::new(literal.span(), message));
        }
        self.variables.push(name.to_owned());
        Ok(PathBuf::from(value.unwrap_or_default()).join(rest.trim_start_matches(['/', '\\'])))
    }
}

impl Parse for Arguments {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let mut arguments = Self::default();
        arguments.inputs.base = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default().into();
        let mut keys: Vec<Ident> = Vec::new();
        separated(input, |input| {
            let key = input
                .call(Ident::parse_any)
                .map_err(|error| Error::new(error.span(), "expected an option, as in `dirs = [\"foms/rpr\"]`"))?;
            if keys.contains(&key) {
                return Err(Error::new(
                    key.span(),
                    format!("`{key}` is given twice; give it once, with a list if it takes several"),
                ));
            }
            input.parse::<Token![=]>()?;
            arguments.option(&key, input)?;
            keys.push(key);
            Ok(())
        })?;
        if arguments.inputs.dirs.is_empty() {
            let span = keys.iter().find(|key| *key == "dirs").map_or_else(Span::call_site, Ident::span);
            return Err(Error::new(
                span,
                "`fom!` needs at least one directory of modules, as in `dirs = [\"foms/rpr\"]`",
            ));
        }
        Ok(arguments)
    }
}

/// One entry, or several in brackets.
fn entries<T>(input: ParseStream<'_>, mut parse: impl FnMut(ParseStream<'_>) -> Result<T>) -> Result<Vec<T>> {
    if !input.peek(token::Bracket) {
        return Ok(vec![parse(input)?]);
    }
    let content;
    syn::bracketed!(content in input);
    let mut entries = Vec::new();
    separated(&content, |input| parse(input).map(|entry| entries.push(entry)))?;
    Ok(entries)
}

/// Entries with commas between, and perhaps one after the last.
fn separated(input: ParseStream<'_>, mut entry: impl FnMut(ParseStream<'_>) -> Result<()>) -> Result<()> {
    while !input.is_empty() {
        entry(input)?;
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
    }
    Ok(())
}
