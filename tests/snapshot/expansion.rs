const GIVE_EACH_FOM_INVOCATION_A_MODULE_OF_ITS_OWN: () = ();
pub use __fom_00000000::*;
mod __fom_00000000 {
    use ::fom::__private as __rt;
    mod __scope {
        pub(super) use super::{__rt, __rt::*, hla, lights};
        pub(super) const DELIVERY_0: Delivery = Delivery {
            sharing: Sharing::PublishSubscribe,
            transportation: "HLAreliable",
            transport: Transport::Confirmed,
            order: Order::Unstated,
            dimensions: &[],
        };
        pub(super) const DELIVERY_1: Delivery = Delivery {
            sharing: Sharing::Unstated,
            transportation: "HLAreliable",
            transport: Transport::Confirmed,
            order: Order::TimeStamp,
            dimensions: &[],
        };
        pub(super) const DELIVERY_2: Delivery = Delivery {
            sharing: Sharing::Unstated,
            transportation: "HLAreliable",
            transport: Transport::Confirmed,
            order: Order::Unstated,
            dimensions: &[],
        };
        pub(super) const DELIVERY_3: Delivery = Delivery {
            sharing: Sharing::Unstated,
            transportation: "HLAbestEffort",
            transport: Transport::Multicast,
            order: Order::Unstated,
            dimensions: &[],
        };
    }
    ///The roots, the standard datatypes in use, and the model as a whole.
    #[allow(
        clippy::expl_impl_clone_on_copy,
        clippy::too_many_arguments,
        clippy::large_stack_arrays
    )]
    #[allow(
        clippy::exhaustive_enums,
        clippy::exhaustive_structs,
        clippy::impl_trait_in_params,
        clippy::pub_use
    )]
    pub mod hla {
        use super::{__rt, hla, lights};
        use __rt::get;
        /**HLAoctet

FOM name: HLAoctet, in standard MIM*/
        #[doc(alias = "HLAoctet")]
        pub type HlAoctet = u8;
        /**HLAinteger32BE

FOM name: HLAinteger32BE, in standard MIM*/
        #[doc(alias = "HLAinteger32BE")]
        pub type HlAinteger32Be = i32;
        /**HLAfloat32BE

FOM name: HLAfloat32BE, in standard MIM*/
        #[doc(alias = "HLAfloat32BE")]
        pub type HlAfloat32Be = f32;
        /**HLAoctetPairBE

FOM name: HLAoctetPairBE, in standard MIM*/
        #[doc(alias = "HLAoctetPairBE")]
        pub type HlAoctetPairBe = u16;
        /**HLAunicodeChar

FOM name: HLAunicodeChar, in standard MIM*/
        #[doc(alias = "HLAunicodeChar")]
        pub type HlAunicodeChar = u16;
        /**HLAcount

FOM name: HLAcount, in standard MIM*/
        #[doc(alias = "HLAcount")]
        pub type HlAcount = i32;
        /**HLAunicodeString

Cardinality: Dynamic

FOM name: HLAunicodeString, in standard MIM*/
        #[doc(alias = "HLAunicodeString")]
        pub type HlAunicodeString = __rt::String;
        /**The root of all object classes.

What any code may do with one. Its state is a [`ObjectRootBase`].

Class: HLAobjectRoot

FOM name: HLAobjectRoot, in standard MIM*/
        #[doc(alias = "HLAobjectRoot")]
        pub trait ObjectRoot: __rt::Object {
            /**A place for the identifier that an RTI assigns. It is never filled in or sent.

Mode: dynamic read-write

FOM name: rtiId, in standard MIM*/
            #[doc(alias = "rtiId")]
            fn rti_id(&self) -> &__rt::String {
                get(self, __rt::rti_id_index(self))
            }
            ///Writes `rti_id` at the next commit, unless the owner refuses.
            fn set_rti_id(
                &mut self,
                value: __rt::String,
            ) -> __rt::Result<(), __rt::CallError>;
        }
        /**The state of a [`ObjectRoot`](trait@ObjectRoot).

Its owner writes it through [`ObjectRootOwner`](hla::access::ObjectRootOwner).*/
        pub struct ObjectRootBase(__rt::State);
        /**The root of all interactions.

Interaction: HLAinteractionRoot

FOM name: HLAinteractionRoot, in standard MIM*/
        #[doc(alias = "HLAinteractionRoot")]
        #[derive(PartialEq, Hash)]
        pub struct InteractionRoot {}
        /// The base of an object of any class.
        pub enum AnyObject {
            ///HLAobjectRoot
            ObjectRoot(hla::ObjectRootBase),
            ///HLAobjectRoot.Lamp
            Lamp(lights::LampBase),
        }
        /// Any interaction.
        #[derive(::core::clone::Clone, ::core::cmp::PartialEq)]
        pub enum AnyInteraction {
            ///HLAinteractionRoot
            InteractionRoot(hla::InteractionRoot),
            ///HLAinteractionRoot.Flash
            Flash(lights::Flash),
        }
        /// The whole model, for code that works with any, such as a federate.
        #[derive(::core::fmt::Debug)]
        pub enum Model {}
        mod __impls_0 {
            use super::super::__scope::*;
            impl<
                O: __rt::Object + OfClass<Base: Extends<hla::ObjectRootBase>>,
            > hla::ObjectRoot for O {
                fn set_rti_id(
                    &mut self,
                    value: __rt::String,
                ) -> __rt::Result<(), __rt::CallError> {
                    __rt::stage(self, __rt::rti_id_index(self), value);
                    __rt::Ok(())
                }
            }
            impl hla::ObjectRootBase {
                ///A new object, with its static read-write properties.
                pub fn new(name: impl Into<String>) -> Self {
                    Base::discovered(name)
                }
            }
            impl DeclaredClass for hla::ObjectRootBase {
                const DECLARATION: ClassDeclaration = ClassDeclaration {
                    name: "HLAobjectRoot",
                    path: "HLAobjectRoot",
                    sharing: Sharing::Unstated,
                    ..ClassDeclaration::EMPTY
                };
                #[inline]
                fn __around(state: State) -> Self {
                    hla::ObjectRootBase(state)
                }
                #[inline]
                fn __inner_mut(&mut self) -> StateMut<'_> {
                    lend_state(&mut self.0)
                }
            }
            impl Deref for hla::ObjectRootBase {
                type Target = __rt::State;
                #[inline]
                fn deref(&self) -> &__rt::State {
                    &self.0
                }
            }
            impl Debug for hla::ObjectRootBase {
                #[inline]
                fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult {
                    Debug::fmt(&self.0, f)
                }
            }
            impl<O> OwnedBy<O> for hla::ObjectRootBase {}
            impl Copy for hla::InteractionRoot {}
            impl Clone for hla::InteractionRoot {
                #[inline]
                fn clone(&self) -> Self {
                    *self
                }
            }
            impl Eq for hla::InteractionRoot {}
            impl Default for hla::InteractionRoot {
                #[inline]
                fn default() -> Self {
                    hla::InteractionRoot {}
                }
            }
            impl DeclaredInteraction for hla::InteractionRoot {
                type Parent = ();
                const DECLARATION: InteractionDeclaration = InteractionDeclaration {
                    name: "HLAinteractionRoot",
                    rust_name: "InteractionRoot",
                    path: "HLAinteractionRoot",
                    delivery: DELIVERY_2,
                    parameters: &[],
                };
                #[inline]
                fn __visit<V: VisitParameters>(&self, visitor: &mut V) {}
                #[inline]
                fn __decode(&mut self, index: usize, bytes: &[u8]) -> Result<(), Error> {
                    match index {
                        _ => Ok(()),
                    }
                }
            }
            impl Debug for hla::InteractionRoot {
                #[inline]
                fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult {
                    debug_parameters(self, f)
                }
            }
            use hla::AnyObject;
            impl AnyObject {
                /// Every class.
                pub const CLASSES: &'static [&'static __rt::meta::Class] = Self::classes::<
                    hla::ObjectRootBase,
                >();
                /// An object that another federate owns, of the class that an RTI calls `class`.
                ///
                /// A path that the model lacks gives its nearest known ancestor below the root. A class's last name alone
                /// gives that class, if the FOM has no other of that name.
                #[inline]
                pub fn discovered(class: &str, name: &str) -> Option<Self> {
                    find_class::<hla::ObjectRootBase, Self>(class)
                        .map(|kind| kind.discovered(name))
                }
                /// Its part that is a `B`, if it is of that class or a descendant.
                pub fn view<B: Base>(&self) -> Option<&B> {
                    View::view(self)
                }
                /// The same for writing.
                pub fn view_mut<B: Base>(&mut self) -> Option<ViewMut<'_, B>> {
                    View::view_mut(self)
                }
                const fn classes<B: Base>() -> &'static [&'static __rt::meta::Class] {
                    const { &classes(Self::kinds()) }
                }
                #[inline]
                const fn kinds() -> [ObjectKind<Self>; 2] {
                    [
                        object_kind(&VariantOf(AnyObject::ObjectRoot)),
                        object_kind(&VariantOf(AnyObject::Lamp)),
                    ]
                }
            }
            impl ListsClasses for AnyObject {
                const NAMESAKES: &'static [&'static str] = &[];
                fn below<B: Base>() -> &'static [Option<ObjectKind<Self>>] {
                    const { &classes_below::<B, Self, 2>(Self::kinds()) }
                }
            }
            impl Stateful for AnyObject {
                #[inline]
                fn __base(&self) -> &dyn AnyBase {
                    match self {
                        AnyObject::ObjectRoot(base) => base,
                        AnyObject::Lamp(base) => base,
                    }
                }
                #[inline]
                fn __base_mut(&mut self) -> &mut dyn AnyBase {
                    match self {
                        AnyObject::ObjectRoot(base) => base,
                        AnyObject::Lamp(base) => base,
                    }
                }
            }
            impl Debug for AnyObject {
                #[inline]
                fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult {
                    Debug::fmt(self.__state(), f)
                }
            }
            use hla::AnyInteraction;
            impl AnyInteraction {
                /// Every interaction.
                pub const INTERACTIONS: &'static [&'static __rt::meta::Interaction] = Self::interactions::<
                    hla::InteractionRoot,
                >();
                /// The interaction that an RTI calls `name`, with these parameters. If some have bad bytes, the error holds
                /// the interaction with the others.
                ///
                /// A path that the model lacks gives its nearest known ancestor below the root. An interaction's last name
                /// alone gives that interaction, if the FOM has no other of that name.
                pub fn from_parameters(
                    name: &str,
                    parameters: impl IntoIterator<
                        Item = (impl AsRef<str>, impl AsRef<[u8]>),
                    >,
                ) -> Option<
                    Result<__rt::wire::Received<Self>, __rt::wire::Damaged<Self>>,
                > {
                    receive_named::<hla::InteractionRoot, Self>(name, parameters)
                }
                /// All its parameters, but for those that are `None`. To forward only what arrived, call this on the
                /// `Received` around it.
                #[inline]
                pub fn to_parameters(&self) -> Result<__rt::wire::Encoded, Error> {
                    to_parameters(self)
                }
                /// It without the parameters of these names, as the FOM or Rust spells them, to send only the others.
                #[inline]
                pub fn without<'a>(
                    &'a self,
                    left_out: &'a [&'static str],
                ) -> __rt::wire::Partial<'a> {
                    __rt::wire::Partial::new(self, left_out)
                }
                /// Which interaction it is.
                #[inline]
                pub fn meta(&self) -> &'static __rt::meta::Interaction {
                    match self {
                        AnyInteraction::InteractionRoot(content) => {
                            interaction_of(content)
                        }
                        AnyInteraction::Flash(content) => interaction_of(content),
                    }
                }
                #[inline]
                fn content(&self) -> &dyn Content {
                    match self {
                        AnyInteraction::InteractionRoot(content) => content,
                        AnyInteraction::Flash(content) => content,
                    }
                }
                const fn interactions<I: DeclaredInteraction>() -> &'static [&'static __rt::meta::Interaction] {
                    const { &interactions(Self::kinds()) }
                }
                #[inline]
                const fn kinds() -> [InteractionKind<Self>; 2] {
                    [
                        interaction_kind(&VariantOf(AnyInteraction::InteractionRoot)),
                        interaction_kind(&VariantOf(AnyInteraction::Flash)),
                    ]
                }
            }
            impl ListsInteractions for AnyInteraction {
                const NAMESAKES: &'static [&'static str] = &[];
                fn below<I: __rt::wire::Interaction>() -> &'static [Option<
                    InteractionKind<Self>,
                >] {
                    const { &interactions_below::<I, Self, 2>(Self::kinds()) }
                }
            }
            impl Outgoing for AnyInteraction {
                #[inline]
                fn interaction(&self) -> &'static __rt::meta::Interaction {
                    self.meta()
                }
                #[inline]
                fn encode_without(
                    &self,
                    left_out: &[&'static str],
                    out: &mut __rt::wire::Encoded,
                ) -> Result<(), Error> {
                    self.content().encode(left_out, out)
                }
            }
            impl Debug for AnyInteraction {
                #[inline]
                fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult {
                    Debug::fmt(self.content(), f)
                }
            }
            impl Model for hla::Model {
                type Object = hla::AnyObject;
                type Interaction = hla::AnyInteraction;
                const FOM: Option<&'static str> = None;
                const TAGS: Tags = Tags {
                    update_reflect: None,
                    send_receive: None,
                    delete_remove: None,
                };
                const TIME: Option<&'static str> = None;
            }
        }
        /// The encodings of this package's aliases, whose Rust types do not tell them.
        pub mod codec {
            use super::{__rt, hla, lights};
            ///The encoding of the alias of the same name.
            pub type HlAoctet = __rt::Big<u8>;
            ///The encoding of the alias of the same name.
            pub type HlAinteger32Be = __rt::Big<i32>;
            ///The encoding of the alias of the same name.
            pub type HlAfloat32Be = __rt::Big<f32>;
            ///The encoding of the alias of the same name.
            pub type HlAoctetPairBe = __rt::Big<u16>;
            ///The encoding of the alias of the same name.
            pub type HlAunicodeChar = hla::codec::HlAoctetPairBe;
            ///The encoding of the alias of the same name.
            pub type HlAcount = hla::codec::HlAinteger32Be;
            ///The encoding of the alias of the same name.
            pub type HlAunicodeString = __rt::Text<__rt::Utf16, __rt::Counted>;
        }
        /// The traits that give this package's classes their callbacks, their owner's side and their keys.
        pub mod access {
            use super::{__rt, hla, lights};
            use __rt::{Callback, Subscription, next, on_change, stage};
            ///The callbacks of every `ObjectRoot`, `dyn` or not.
            pub trait ObjectRootCallbacks: __rt::Object {
                ///Calls back when a commit gives `rti_id` its first value, or another one.
                fn on_rti_id_changed(
                    &self,
                    callback: impl Callback<__rt::String>,
                ) -> Subscription {
                    on_change(self, __rt::rti_id_index(self), callback)
                }
            }
            impl<__O: hla::ObjectRoot + ?__rt::Sized> ObjectRootCallbacks for __O {}
            ///What the owner of a `ObjectRoot` may do through its base, or that of any subclass.
            pub trait ObjectRootOwner: hla::ObjectRoot + __rt::Sized {
                ///Writes `rti_id` at the next commit.
                fn set_next_rti_id(&mut self, value: __rt::String) {
                    stage(self, __rt::rti_id_index(self), value)
                }
                ///What `rti_id` will be after the next commit.
                fn next_rti_id(&self) -> &__rt::String {
                    next(self, __rt::rti_id_index(self))
                }
            }
            impl<
                __B: hla::ObjectRoot + __rt::Sized + __rt::Extends<hla::ObjectRootBase>,
            > ObjectRootOwner for __B {}
        }
    }
    ///What the modules of the package `lights` declare.
    #[allow(
        clippy::expl_impl_clone_on_copy,
        clippy::too_many_arguments,
        clippy::large_stack_arrays
    )]
    #[allow(
        clippy::exhaustive_enums,
        clippy::exhaustive_structs,
        clippy::impl_trait_in_params,
        clippy::pub_use
    )]
    pub mod lights {
        use super::{__rt, hla, lights};
        use __rt::get;
        #[doc(hidden)]
        pub use super::hla as __hla;
        #[doc(hidden)]
        pub mod reuse_needs_the_same_xml_extensions_mappings_and_options {
            pub use super::super::lights as _fingerprint;
        }
        /**How far a light is seen.

Unit: m

FOM name: Range, in Lights.xml*/
        pub type Range = __rt::Quantity<f32, __rt::units::Meter>;
        /**The colour of a light.

FOM name: Colour, in Lights.xml*/
        pub enum Colour {
            /**Red

Value: 1*/
            Red,
            /**Green

Value: 2*/
            Green,
            ///A value that the FOM does not list.
            Unlisted(u8),
        }
        /**A steady light.

FOM name: Beam, in Lights.xml*/
        #[derive(PartialEq)]
        #[derive(Debug)]
        pub struct Beam {
            ///Its colour.
            #[doc(alias = "Colour")]
            pub colour: lights::Colour,
            /**Its range.

Unit: m*/
            #[doc(alias = "Range")]
            pub range: lights::Range,
        }
        /**A sign.

FOM name: Signal, in Lights.xml*/
        #[derive(PartialEq)]
        #[derive(Debug)]
        pub enum Signal {
            ///Stop.
            #[doc(alias = "StopWithin")]
            Red(lights::Range),
            ///A discriminant that has no alternative.
            NoAlternative(lights::Colour),
        }
        /**A light.

What any code may do with one. Its state is a [`LampBase`].

Class: HLAobjectRoot.Lamp

FOM name: Lamp, in Lights.xml*/
        pub trait Lamp: hla::ObjectRoot {
            /**Its number.

Mode: static read-write

FOM name: Serial, in Lights.xml*/
            #[doc(alias = "Serial")]
            fn serial(&self) -> i32 {
                *get(self, 0)
            }
            /**What it shows.

Mode: dynamic read-only

FOM name: Beam, in Lights.xml*/
            #[doc(alias = "Beam")]
            fn beam(&self) -> &lights::Beam {
                get(self, 1)
            }
        }
        /**The state of a [`Lamp`](trait@Lamp).

Its owner writes it through [`LampOwner`](lights::access::LampOwner), [`ObjectRootOwner`](hla::access::ObjectRootOwner).*/
        pub struct LampBase(hla::ObjectRootBase);
        /**One flash.

Interaction: HLAinteractionRoot.Flash

FOM name: Flash, in Lights.xml*/
        #[derive(PartialEq, Hash)]
        pub struct Flash {
            ///Its colour.
            #[doc(alias = "Colour")]
            pub colour: lights::Colour,
        }
        mod __impls_0 {
            use super::super::__scope::*;
            impl<Lazy> Enumerators<Lazy> for lights::Colour {
                type Number = u8;
                type NumberCodec = __rt::Big<u8>;
                const LISTED: &'static [lights::Colour] = {
                    use self::lights::Colour::*;
                    &[Red, Green]
                };
                const TABLE: &'static Table<'static> = {
                    static TABLE: Table<'static> = Table {
                        name: "Colour",
                        names: &["Red", "Green"],
                        values: &[1, 2],
                        consecutive: 2,
                        by_value: Sorting::Declared,
                        by_name: Sorting::Positions(&[1, 0]),
                        ranges: &[],
                    };
                    &TABLE
                };
                #[inline]
                fn position(self) -> usize {
                    use self::lights::Colour::*;
                    match self {
                        Red => 0,
                        Green => 1,
                        _ => 2,
                    }
                }
                #[inline]
                fn number(self) -> u8 {
                    match self {
                        lights::Colour::Unlisted(number) => number,
                        _ => {
                            <lights::Colour as Enumerators>::TABLE
                                .values[<lights::Colour as Enumerators>::position(self)]
                                as u8
                        }
                    }
                }
                #[inline]
                fn unlisted(number: u8) -> lights::Colour {
                    lights::Colour::Unlisted(number)
                }
            }
            impl Copy for lights::Colour {}
            impl Clone for lights::Colour {
                #[inline]
                fn clone(&self) -> Self {
                    *self
                }
            }
            impl Eq for lights::Colour {}
            impl FromStr for lights::Colour {
                type Err = UnknownEnumerator;
                #[inline]
                fn from_str(text: &str) -> Result<Self, UnknownEnumerator> {
                    parse_enumerator(text)
                }
            }
            impl PartialEq for lights::Colour {
                #[inline]
                fn eq(&self, other: &Self) -> bool {
                    <Self as Enumerators>::number(*self)
                        == <Self as Enumerators>::number(*other)
                }
            }
            impl Ord for lights::Colour {
                #[inline]
                fn cmp(&self, other: &Self) -> Ordering {
                    Ord::cmp(
                        &<Self as Enumerators>::number(*self),
                        &<Self as Enumerators>::number(*other),
                    )
                }
            }
            impl PartialOrd for lights::Colour {
                #[inline]
                fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                    Some(Ord::cmp(self, other))
                }
            }
            impl Hash for lights::Colour {
                #[inline]
                fn hash<H: Hasher>(&self, state: &mut H) {
                    Hash::hash(&<Self as Enumerators>::number(*self), state)
                }
            }
            impl Debug for lights::Colour {
                #[inline]
                fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult {
                    debug_enumerator(*self, f)
                }
            }
            impl Display for lights::Colour {
                #[inline]
                fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult {
                    display_enumerator(*self, f)
                }
            }
            impl Default for lights::Colour {
                #[inline]
                fn default() -> Self {
                    lights::Colour::Red
                }
            }
            impl Copy for lights::Beam {}
            impl Clone for lights::Beam {
                #[inline]
                fn clone(&self) -> Self {
                    *self
                }
            }
            impl Default for lights::Beam {
                #[inline]
                fn default() -> Self {
                    lights::Beam {
                        colour: Default::default(),
                        range: Default::default(),
                    }
                }
            }
            impl Datatype for lights::Beam {
                type Codec = __rt::FixedRecord<lights::Beam>;
            }
            impl FixedFields for lights::Beam {
                const LAYOUT: Layout = Layout::record(
                    4,
                    8,
                    &[
                        ("Colour", &<__rt::Enum<lights::Colour> as Codec>::LAYOUT),
                        ("Range", &<lights::codec::Range as Codec>::LAYOUT),
                    ],
                );
                #[inline]
                fn put_fields(&self, bytes: &mut [u8]) {
                    <__rt::Enum<lights::Colour> as Codec>::put(&self.colour, bytes, 0);
                    <lights::codec::Range as Codec>::put(&self.range, bytes, 4);
                }
                #[inline]
                fn get_fields(&mut self, bytes: &[u8]) {
                    <__rt::Enum<
                        lights::Colour,
                    > as Codec>::get(&mut self.colour, bytes, 0);
                    <lights::codec::Range as Codec>::get(&mut self.range, bytes, 4);
                }
                #[inline]
                fn same_fields(&self, other: &Self) -> bool {
                    <__rt::Enum<
                        lights::Colour,
                    > as Codec>::same(&self.colour, &other.colour)
                        && <lights::codec::Range as Codec>::same(
                            &self.range,
                            &other.range,
                        )
                }
            }
            impl Copy for lights::Signal {}
            impl Clone for lights::Signal {
                #[inline]
                fn clone(&self) -> Self {
                    *self
                }
            }
            impl lights::Signal {
                /// The discriminant, as the FOM has it.
                #[inline]
                pub fn discriminant(&self) -> lights::Colour {
                    match self {
                        lights::Signal::Red(_) => lights::Colour::Red,
                        lights::Signal::NoAlternative(discriminant) => *discriminant,
                    }
                }
            }
            impl Default for lights::Signal {
                #[inline]
                fn default() -> Self {
                    lights::Signal::Red(Default::default())
                }
            }
            impl Datatype for lights::Signal {
                type Codec = __rt::Variant<lights::Signal>;
            }
            impl Alternatives for lights::Signal {
                type Tag = u8;
                type TagCodec = __rt::Big<u8>;
                const DISCRIMINANT: &'static str = "Colour";
                const HEADER: Header = Header {
                    framing: VariantFraming::Plain,
                    boundary: 4,
                    length_at: None,
                    end: 1,
                    payload_at: 4,
                };
                #[inline]
                fn tag(&self) -> Option<u8> {
                    match *self {
                        lights::Signal::Red(_) => Some(1),
                        lights::Signal::NoAlternative(discriminant) => {
                            match Enumeration::value(discriminant) {
                                1 => None,
                                tag => Some(tag),
                            }
                        }
                    }
                }
                #[inline]
                fn chosen_by(tag: u8) -> Self {
                    match tag {
                        1 => lights::Signal::Red(Default::default()),
                        _ => lights::Signal::NoAlternative(Enumeration::from_value(tag)),
                    }
                }
                #[inline]
                fn write_payload(
                    &self,
                    out: PayloadWriter<'_, '_, Self>,
                ) -> Result<(), Error> {
                    match self {
                        lights::Signal::Red(payload) => {
                            out.write::<lights::codec::Range>("StopWithin", payload)
                        }
                        lights::Signal::NoAlternative(_) => {
                            out.write::<NoPayload>("", &())
                        }
                    }
                }
                #[inline]
                fn read_payload(
                    &mut self,
                    input: PayloadReader<'_, '_, Self>,
                ) -> Result<(), Error> {
                    match self {
                        lights::Signal::Red(payload) => {
                            input.read::<lights::codec::Range>("StopWithin", payload)
                        }
                        lights::Signal::NoAlternative(_) => {
                            input.read::<NoPayload>("", &mut ())
                        }
                    }
                }
                #[inline]
                fn same_alternative(&self, other: &Self) -> bool {
                    match (self, other) {
                        (
                            lights::Signal::Red(payload),
                            lights::Signal::Red(other_payload),
                        ) => {
                            <lights::codec::Range as Codec>::same(payload, other_payload)
                        }
                        (
                            lights::Signal::NoAlternative(carried),
                            lights::Signal::NoAlternative(other_carried),
                        ) => *carried == *other_carried,
                        _ => false,
                    }
                }
            }
            impl<
                O: hla::ObjectRoot + OfClass<Base: Extends<lights::LampBase>>,
            > lights::Lamp for O {}
            impl lights::LampBase {
                ///A new object, with its static read-write properties.
                pub fn new(name: impl Into<String>, serial: i32) -> Self {
                    let mut new = Construction::new(name);
                    Construction::set(&mut new, 0, serial);
                    Construction::finish(new)
                }
            }
            impl DeclaredClass for lights::LampBase {
                const DECLARATION: ClassDeclaration = ClassDeclaration {
                    name: "Lamp",
                    path: "HLAobjectRoot.Lamp",
                    sharing: Sharing::PublishSubscribe,
                    attributes: &[
                        Attribute {
                            property: Property {
                                name: "Serial",
                                rust_name: "serial",
                                data_type: "HLAcount",
                                unit: None,
                                optional: false,
                                follows: None,
                                mode: Mode::StaticReadWrite,
                                update_type: UpdateType::Static,
                                update_condition: "",
                                ownership: Ownership::Unstated,
                                delivery: DELIVERY_0,
                            },
                            new_slot: slot::<hla::codec::HlAcount>,
                        },
                        Attribute {
                            property: Property {
                                name: "Beam",
                                rust_name: "beam",
                                data_type: "Beam",
                                unit: None,
                                optional: false,
                                follows: None,
                                mode: Mode::DynamicReadOnly,
                                update_type: UpdateType::Conditional,
                                update_condition: "",
                                ownership: Ownership::Unstated,
                                delivery: DELIVERY_1,
                            },
                            new_slot: slot::<__rt::FixedRecord<lights::Beam>>,
                        },
                    ],
                    ..ClassDeclaration::EMPTY
                };
                #[inline]
                fn __around(state: State) -> Self {
                    lights::LampBase(DeclaredClass::__around(state))
                }
                #[inline]
                fn __inner_mut(&mut self) -> StateMut<'_> {
                    DeclaredClass::__inner_mut(&mut self.0)
                }
            }
            impl Deref for lights::LampBase {
                type Target = hla::ObjectRootBase;
                #[inline]
                fn deref(&self) -> &hla::ObjectRootBase {
                    &self.0
                }
            }
            impl Debug for lights::LampBase {
                #[inline]
                fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult {
                    Debug::fmt(&self.0, f)
                }
            }
            impl Extends<hla::ObjectRootBase> for lights::LampBase {}
            impl<O> OwnedBy<O> for lights::LampBase {}
            impl Copy for lights::Flash {}
            impl Clone for lights::Flash {
                #[inline]
                fn clone(&self) -> Self {
                    *self
                }
            }
            impl Eq for lights::Flash {}
            impl Default for lights::Flash {
                #[inline]
                fn default() -> Self {
                    lights::Flash {
                        colour: Default::default(),
                    }
                }
            }
            impl DeclaredInteraction for lights::Flash {
                type Parent = hla::InteractionRoot;
                const DECLARATION: InteractionDeclaration = InteractionDeclaration {
                    name: "Flash",
                    rust_name: "Flash",
                    path: "HLAinteractionRoot.Flash",
                    delivery: DELIVERY_3,
                    parameters: &[
                        Parameter {
                            name: "Colour",
                            rust_name: "colour",
                            data_type: "Colour",
                            unit: None,
                            optional: false,
                        },
                    ],
                };
                #[inline]
                fn __visit<V: VisitParameters>(&self, visitor: &mut V) {
                    V::parameter::<__rt::Enum<lights::Colour>>(visitor, &self.colour);
                }
                #[inline]
                fn __decode(&mut self, index: usize, bytes: &[u8]) -> Result<(), Error> {
                    match index {
                        0 => {
                            decode::<__rt::Enum<lights::Colour>>(&mut self.colour, bytes)
                        }
                        _ => Ok(()),
                    }
                }
            }
            impl Debug for lights::Flash {
                #[inline]
                fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult {
                    debug_parameters(self, f)
                }
            }
        }
        /// The encodings of this package's aliases, whose Rust types do not tell them.
        pub mod codec {
            use super::{__rt, hla, lights};
            ///The encoding of the alias of the same name.
            pub type Range = __rt::Measured<__rt::Big<f32>, __rt::units::Meter>;
        }
        /// The traits that give this package's classes their callbacks, their owner's side and their keys.
        pub mod access {
            use super::{__rt, hla, lights};
            use __rt::{Callback, Subscription, next, on_change, stage};
            ///The callbacks of every `Lamp`, `dyn` or not.
            pub trait LampCallbacks: __rt::Object {
                ///Calls back when a commit gives `beam` its first value, or another one.
                fn on_beam_changed(
                    &self,
                    callback: impl Callback<lights::Beam>,
                ) -> Subscription {
                    on_change(self, 1, callback)
                }
            }
            impl<__O: lights::Lamp + ?__rt::Sized> LampCallbacks for __O {}
            ///What the owner of a `Lamp` may do through its base, or that of any subclass.
            pub trait LampOwner: lights::Lamp + hla::access::ObjectRootOwner {
                ///Writes `beam` at the next commit.
                fn set_next_beam(&mut self, value: lights::Beam) {
                    stage(self, 1, value)
                }
                ///What `beam` will be after the next commit.
                fn next_beam(&self) -> &lights::Beam {
                    next(self, 1)
                }
            }
            impl<
                __B: lights::Lamp + hla::access::ObjectRootOwner
                    + __rt::Extends<lights::LampBase>,
            > LampOwner for __B {}
            ///The names of the attributes of `Lamp`, as constants of its base and of any subclass's.
            pub trait LampKeys {
                ///Names `serial`.
                const SERIAL: &'static str = "Serial";
                ///Names `beam`.
                const BEAM: &'static str = "Beam";
            }
            impl<__B: __rt::Extends<lights::LampBase>> LampKeys for __B {}
        }
    }
    /// Every trait, unnamed: `use prelude::*` brings in all methods and no names.
    pub mod prelude {
        pub use super::__rt::wire::{
            Attributes as _, Codec as _, Decode as _, Encode as _, Interaction as _,
        };
        pub use super::__rt::{Base as _, Enumeration as _, Object as _};
        pub use super::{
            hla::ObjectRoot as _, hla::access::ObjectRootCallbacks as _,
            hla::access::ObjectRootOwner as _, lights::Lamp as _,
            lights::access::LampCallbacks as _, lights::access::LampOwner as _,
            lights::access::LampKeys as _,
        };
    }
}
