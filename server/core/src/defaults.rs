//! Keeping defaults out of what is stored.

/// Leaves a default out of what is stored: `#[serde(skip_serializing_if = "is_default")]`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
