//! Telling the RTI what the federate sends and what it wants.

use fom::wire::Interaction;
use fom::{AnyInteraction, AnyObject, Base, InteractionKind, Model, ObjectKind, meta};

use super::stepping::Federate;
use crate::error::Result;
use crate::event::Incoming;
use crate::selection::{Attributes, Scope};
use crate::session::classes::{Decode, Discover};

/// Declarations add to earlier ones. What the federation lacks of a subclass or a member is left out, and is an
/// [`Event::Fault`](crate::Event::Fault) once.
impl<M: Model> Federate<M> {
    /// Publishes the object class `B` with all its attributes. [`register`](Self::register) does this by itself for a
    /// class that is not published.
    ///
    /// # Errors
    ///
    /// If the federation lacks the class.
    pub fn publish<B: Base>(&mut self) -> Result<()> {
        self.session.publish(B::META, &[], Attributes::All)
    }

    /// Publishes chosen attributes of `B`, or of its subclasses too. Of an object that it registers afterwards, the
    /// federate owns those and the privilege to delete.
    ///
    /// # Errors
    ///
    /// If the federation lacks the class, or a key is not one of its attributes.
    pub fn publish_with<'a, B: Base>(&mut self, scope: Scope, attributes: impl Into<Attributes<'a>>) -> Result<()> {
        let classes: Vec<_> = objects::<M, B>(scope).map(ObjectKind::class).collect();
        self.session.publish(B::META, &classes, attributes.into())
    }

    /// Subscribes to the object class `B` and its subclasses, with all their attributes.
    ///
    /// # Errors
    ///
    /// If the federation lacks the class.
    pub fn subscribe<B: Base>(&mut self) -> Result<()> {
        self.subscribe_with::<B>(Scope::Subclasses, Attributes::All)
    }

    /// Subscribes to chosen attributes of `B`, or of its subclasses too.
    ///
    /// # Errors
    ///
    /// If the federation lacks the class, or a key is not one of its attributes.
    pub fn subscribe_with<'a, B: Base>(&mut self, scope: Scope, attributes: impl Into<Attributes<'a>>) -> Result<()> {
        self.session.subscribe(B::META, objects::<M, B>(scope).map(discoverer::<M>).collect(), attributes.into())
    }

    /// Publishes the interaction class `I`. [`send`](Self::send) does this by itself.
    ///
    /// # Errors
    ///
    /// If the federation lacks the class.
    pub fn publish_interaction<I: Interaction>(&mut self) -> Result<()> {
        self.session.publish_interaction(I::META).map(drop)
    }

    /// Subscribes to the interaction class `I` and its subclasses.
    ///
    /// # Errors
    ///
    /// If the federation lacks the class.
    pub fn subscribe_interaction<I: Interaction>(&mut self) -> Result<()> {
        self.subscribe_interaction_with::<I>(Scope::Subclasses)
    }

    /// Subscribes to the interaction class `I` alone, or to its subclasses too.
    ///
    /// # Errors
    ///
    /// If the federation lacks the class.
    pub fn subscribe_interaction_with<I: Interaction>(&mut self, scope: Scope) -> Result<()> {
        let mut family = Vec::new();
        for kind in M::Interaction::family::<I>() {
            if scope == Scope::Subclasses || kind.interaction().path == I::META.path {
                family.push(decoder::<M>(kind));
            }
        }
        self.session.subscribe_interactions(I::META, family)
    }
}

fn objects<M: Model, B: Base>(scope: Scope) -> impl Iterator<Item = ObjectKind<M::Object>> {
    M::Object::family::<B>().filter(move |kind| scope == Scope::Subclasses || kind.class().path == B::META.path)
}

fn discoverer<M: Model>(kind: ObjectKind<M::Object>) -> (&'static meta::Class, Discover) {
    (kind.class(), Box::new(move |name| Box::new(kind.discovered(name))))
}

fn decoder<M: Model>(kind: InteractionKind<M::Interaction>) -> (&'static meta::Interaction, Decode) {
    let decode: Decode = Box::new(move |parameters, arrival| {
        let (received, errors) = match kind.receive(parameters) {
            Ok(received) => (received, Vec::new()),
            Err(damaged) => (*damaged.rest, damaged.rejected.errors().to_vec()),
        };
        (Box::new(Incoming { received, arrival }), errors)
    });
    (kind.interaction(), decode)
}
