//! Lets code that still builds English lines compile. It goes when the last of that code does.

use rampart_shared::{Line, Text};

use super::Words;

macro_rules! words_from {
    ($($source:ty),*) => {$(
        impl From<$source> for Words {
            fn from(text: $source) -> Words {
                Words::own(text)
            }
        }
    )*};
}

words_from!(Line, &str, String, &String, Text);
