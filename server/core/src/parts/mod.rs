//! The stored values that belong to games. The core copies, compares and stores them without knowing their types.

mod apply;
pub mod keeper;

use std::any::Any;
use std::borrow::Cow;
use std::fmt::{self, Debug};
use std::marker::PhantomData;
use std::sync::{Arc, LazyLock};

use rampart_shared::Text;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{DeserializeOwned, DeserializeSeed, Error as _, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value, json};

pub use keeper::{Keeper, Periods, Types};

/// What a game's stored type must be.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static> Data for T {}

/// Any [`Data`].
pub trait AnyData: Any + Debug + Send + Sync + erased_serde::Serialize {
    fn copy(&self) -> Box<dyn AnyData>;
    fn equals(&self, other: &dyn AnyData) -> bool;
}

erased_serde::serialize_trait_object!(AnyData);

impl<T: Data> AnyData for T {
    fn copy(&self) -> Box<dyn AnyData> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn AnyData) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }
}

const OWN_TYPE: &str = "a game's value has that game's type";

impl dyn AnyData {
    pub(crate) fn get<T: Data>(&self) -> &T {
        (self as &dyn Any).downcast_ref().expect(OWN_TYPE)
    }

    pub(crate) fn get_mut<T: Data>(&mut self) -> &mut T {
        (self as &mut dyn Any).downcast_mut().expect(OWN_TYPE)
    }
}

/// Which of a game's stored types.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    State,
    Fact,
    Progress,
    Change,
    Settings,
    Happening,
}

/// A [`Slot`] as a type.
pub trait Kind: 'static {
    const SLOT: Slot;
    type Of<G: Types>: Data;
}

macro_rules! kinds {
    ($($kind:ident: $slot:ident,)*) => {$(
        #[derive(Clone, Debug, PartialEq)]
        pub struct $kind;

        impl Kind for $kind {
            const SLOT: Slot = Slot::$slot;
            type Of<G: Types> = G::$slot;
        }
    )*};
}

kinds! {
    States: State,
    Facts: Fact,
    Progresses: Progress,
    Changes: Change,
    Sections: Settings,
    Happenings: Happening,
}

pub type GameStates = ForEachGame<States>;
pub type GameProgress = ForEachGame<Progresses>;
pub type GameSettings = ForEachGame<Sections>;
pub type GameFact = OfOneGame<Facts>;
pub type GameChange = OfOneGame<Changes>;
/// Something that happened in a game. It is stored as `{"duel":{"won":{…}}}`.
pub type Happening = OfOneGame<Happenings>;

/// Reads one game's value of a slot.
struct Reading(usize, Slot);

impl<'de> DeserializeSeed<'de> for Reading {
    type Value = Box<dyn AnyData>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Self::Value, D::Error> {
        keeper::at(self.0).read(self.1, &mut <dyn erased_serde::Deserializer>::erase(input)).map_err(D::Error::custom)
    }
}

/// Reads the value of the entry whose key was `name`.
fn read_named<'de, A: MapAccess<'de>>(
    map: &mut A,
    name: &str,
    slot: Slot,
) -> Result<(usize, Box<dyn AnyData>), A::Error> {
    let place = keeper::place_named(name).ok_or_else(|| A::Error::custom(format!("unknown field `{name}`")))?;
    Ok((place, map.next_value_seed(Reading(place, slot))?))
}

/// A value of one game, stored under that game's name.
#[derive(Clone)]
pub struct OfOneGame<K>(usize, Arc<dyn AnyData>, PhantomData<K>);

impl<K: Kind> OfOneGame<K> {
    pub fn of<G: Types>(value: K::Of<G>) -> Self {
        OfOneGame(keeper::place_of::<G>(), Arc::new(value), PhantomData)
    }

    /// `None` for another game's.
    pub fn get<G: Types>(&self) -> Option<&K::Of<G>> {
        (self.0 == keeper::place_of::<G>()).then(|| self.1.get())
    }

    pub(crate) fn place(&self) -> usize {
        self.0
    }

    fn keeper(&self) -> &'static dyn Keeper {
        keeper::at(self.0)
    }

    pub(crate) fn value(&self) -> &dyn AnyData {
        &*self.1
    }
}

impl Happening {
    /// Its stable key and its fields, for whoever cannot name its type: `("duel_won", {"winner": 7, …})`.
    pub fn describe(&self) -> (String, Value) {
        match json!(self.value()) {
            Value::String(key) => (key, json!({})),
            Value::Object(tagged) => tagged.into_iter().next().unwrap_or_default(),
            _ => Default::default(),
        }
    }
}

impl<K> PartialEq for OfOneGame<K> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 && self.1.equals(&*other.1)
    }
}

impl<K> Debug for OfOneGame<K> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple(keeper::at(self.0).name()).field(&self.1).finish()
    }
}

impl<K: Kind> Serialize for OfOneGame<K> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map([(self.keeper().name(), self.value())])
    }
}

impl<'de, K: Kind> Deserialize<'de> for OfOneGame<K> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match <[_; 1]>::try_from(input.deserialize_map(ByName(K::SLOT))?) {
            Ok([(place, value)]) => Ok(OfOneGame(place, value.into(), PhantomData)),
            Err(_) => Err(D::Error::custom("expected one game")),
        }
    }
}

impl<K: Kind> JsonSchema for OfOneGame<K> {
    fn schema_name() -> Cow<'static, str> {
        format!("Game{:?}", K::SLOT).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let variants = keeper::all().map(|game| {
            let (name, schema) = (game.name(), game.schema(K::SLOT, generator));
            json!({"type": "object", "properties": {name: schema}, "required": [name], "additionalProperties": false})
        });
        json_schema!({"oneOf": variants.collect::<Vec<_>>()})
    }
}

struct ByName(Slot);

impl<'de> Visitor<'de> for ByName {
    type Value = Vec<(usize, Box<dyn AnyData>)>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("values by the names of games")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut values = Vec::with_capacity(1);
        while let Some(name) = map.next_key::<Text>()? {
            values.push(read_named(&mut map, &name, self.0)?);
        }
        Ok(values)
    }
}

/// A value for every game, in the list's order. Progress that is the default is left out, since most players have
/// never played most games.
pub struct ForEachGame<K>(Vec<(usize, Box<dyn AnyData>)>, PhantomData<K>);

fn default_progress(place: usize) -> &'static dyn AnyData {
    static DEFAULTS: LazyLock<Vec<Box<dyn AnyData>>> =
        LazyLock::new(|| keeper::all().map(|game| game.default(Slot::Progress)).collect());
    &*DEFAULTS[place]
}

impl<K: Kind> ForEachGame<K> {
    const IS_SPARSE: bool = matches!(K::SLOT, Slot::Progress);

    pub fn of<G: Types>(&self) -> &K::Of<G> {
        self.at(keeper::place_of::<G>()).get()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn at(&self, place: usize) -> &dyn AnyData {
        self.0.iter().find(|(held, _)| *held == place).map_or_else(|| default_progress(place), |(_, value)| &**value)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, &'static dyn Keeper, &dyn AnyData)> {
        self.0.iter().map(|(place, value)| (*place, keeper::at(*place), &**value))
    }

    /// The one way to change a value, which keeps defaults out where they are left out.
    pub(crate) fn edit<T>(&mut self, place: usize, edit: impl FnOnce(&mut dyn AnyData) -> T) -> T {
        let index = self.0.binary_search_by_key(&place, |(held, _)| *held).unwrap_or_else(|index| {
            self.0.reserve_exact(1);
            self.0.insert(index, (place, keeper::at(place).default(K::SLOT)));
            index
        });
        let result = edit(&mut *self.0[index].1);
        if Self::IS_SPARSE && self.0[index].1.equals(default_progress(place)) {
            self.0.remove(index);
            self.0.shrink_to_fit();
        }
        result
    }

    pub(crate) fn edit_for<L: Kind>(&mut self, one: &OfOneGame<L>, edit: impl FnOnce(&mut dyn AnyData)) {
        self.edit(one.0, edit);
    }

    pub(crate) fn edit_each(&mut self, mut edit: impl FnMut(&dyn Keeper, &mut dyn AnyData)) {
        for index in (0..self.0.len()).rev() {
            let place = self.0[index].0;
            self.edit(place, |value| edit(keeper::at(place), value));
        }
    }

    /// Takes what was read, and gives the other games their defaults.
    pub(crate) fn from_values(mut values: Vec<(usize, Box<dyn AnyData>)>) -> Self {
        if Self::IS_SPARSE {
            values.retain(|(place, value)| !value.equals(default_progress(*place)));
            values.shrink_to_fit();
        } else {
            let lacking: Vec<_> =
                (0..keeper::all().count()).filter(|place| values.iter().all(|it| it.0 != *place)).collect();
            values.extend(lacking.into_iter().map(|place| (place, keeper::at(place).default(K::SLOT))));
        }
        values.sort_by_key(|(place, _)| *place);
        values.dedup_by_key(|(place, _)| *place);
        ForEachGame(values, PhantomData)
    }

    /// For a struct that has these values among its own fields.
    pub(crate) fn read_field<'de, A: MapAccess<'de>>(
        map: &mut A,
        name: &str,
    ) -> Result<(usize, Box<dyn AnyData>), A::Error> {
        read_named(map, name, K::SLOT)
    }
}

impl GameSettings {
    pub fn of_mut<G: Types>(&mut self) -> &mut G::Settings {
        self.0[keeper::place_of::<G>()].1.get_mut()
    }
}

impl<K: Kind> Default for ForEachGame<K> {
    fn default() -> Self {
        Self::from_values(Vec::new())
    }
}

impl<K> Clone for ForEachGame<K> {
    fn clone(&self) -> Self {
        ForEachGame(self.0.iter().map(|(place, value)| (*place, (**value).copy())).collect(), PhantomData)
    }
}

impl<K> PartialEq for ForEachGame<K> {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().zip(&other.0).all(|(a, b)| a.0 == b.0 && (*a.1).equals(&*b.1))
    }
}

impl<K: Kind> Debug for ForEachGame<K> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_map().entries(self.iter().map(|(_, game, value)| (game.name(), value))).finish()
    }
}

impl<K: Kind> Serialize for ForEachGame<K> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.iter().map(|(_, game, value)| (game.name(), value)))
    }
}

impl<'de, K: Kind> Deserialize<'de> for ForEachGame<K> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_map(ByName(K::SLOT)).map(Self::from_values)
    }
}

impl<K: Kind> JsonSchema for ForEachGame<K> {
    fn schema_name() -> Cow<'static, str> {
        format!("EachGame{:?}", K::SLOT).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut properties = Map::new();
        for game in keeper::all() {
            let mut schema = game.schema(K::SLOT, generator);
            if K::SLOT == Slot::Settings {
                schema.insert("title".into(), game.title().into());
                schema.insert("default".into(), json!(game.default(K::SLOT)));
            }
            properties.insert(game.name().into(), schema.into());
        }
        let is_whole = generator.contract().is_serialize() && !Self::IS_SPARSE;
        let required: Vec<_> = keeper::all().filter(|_| is_whole).map(|game| game.name()).collect();
        json_schema!({"type": "object", "properties": properties, "required": required})
    }
}
