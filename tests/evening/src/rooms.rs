//! The four rooms: who is there, and what they pay.

use rampart_core::event::{BITS, TOKEN, Tip, TipKind};

use Payment::{Bits, Dollars, Gift, Sub, Tokens};

const SUB_CENTS: u32 = 500;

pub struct Room {
    pub name: &'static str,
    pub chatters: usize,
    /// The viewers of a raid who join in.
    pub raiders: usize,
    /// Whether viewers pay in tokens, in a chat where the bot cannot speak.
    pub is_cam: bool,
    /// Each with how often it is made.
    payments: &'static [(Payment, usize)],
}

#[derive(Clone, Copy, Debug)]
pub enum Payment {
    Dollars(u32),
    Bits(u32),
    Sub,
    Gift(u32),
    Tokens(u32),
}

#[rustfmt::skip]
pub static ROOMS: [Room; 4] = [
    Room { name: "usual", chatters: 150, raiders: 120, is_cam: false, payments: &[
        (Sub, 16), (Dollars(1), 8), (Bits(100), 9), (Dollars(3), 7), (Dollars(5), 7), (Dollars(10), 2),
        (Gift(5), 2), (Gift(20), 1),
    ] },
    Room { name: "small", chatters: 8, raiders: 0, is_cam: false, payments: &[
        (Sub, 2), (Dollars(1), 1), (Bits(100), 1), (Dollars(3), 1), (Dollars(5), 1),
    ] },
    Room { name: "large", chatters: 3000, raiders: 1000, is_cam: false, payments: &[
        (Sub, 144), (Dollars(1), 72), (Bits(100), 81), (Dollars(3), 64), (Dollars(5), 63), (Dollars(10), 18),
        (Dollars(20), 2), (Dollars(50), 1), (Gift(5), 18), (Gift(20), 9),
    ] },
    Room { name: "cam", chatters: 60, raiders: 0, is_cam: true, payments: &[
        (Tokens(1), 60), (Tokens(2), 20), (Tokens(5), 35), (Tokens(10), 20), (Tokens(15), 10), (Tokens(20), 8),
        (Tokens(25), 6), (Tokens(33), 5), (Tokens(50), 4), (Tokens(100), 3), (Tokens(200), 2), (Tokens(1000), 1),
    ] },
];

/// Rooms that do nothing but fight sieges.
pub static CROWDS: [Room; 5] = [crowd(3), crowd(10), crowd(30), crowd(300), crowd(3000)];

const fn crowd(chatters: usize) -> Room {
    Room { name: "crowd", chatters, raiders: 0, is_cam: false, payments: &[(Sub, 1)] }
}

impl Room {
    pub fn payments(&self) -> impl Iterator<Item = Payment> {
        self.payments.iter().flat_map(|&(payment, times)| std::iter::repeat_n(payment, times))
    }

    /// What the evening brings in, in the room's price unit. Its streamer expects just that.
    pub fn earnings(&self) -> u32 {
        self.payments().map(Payment::value).sum()
    }
}

impl Payment {
    /// In cents, or in tokens for the room that is paid in them.
    pub fn value(self) -> u32 {
        match self {
            Dollars(dollars) => dollars * 100,
            Sub => SUB_CENTS,
            Gift(subs) => subs * SUB_CENTS,
            Bits(amount) | Tokens(amount) => amount,
        }
    }

    /// As a platform's adapter hands it in.
    pub fn tip(self) -> Tip {
        let (amount, currency, kind) = match self {
            Dollars(dollars) => (dollars, "USD", TipKind::Tip),
            Bits(bits) => (bits, BITS, TipKind::Tip),
            Sub => (self.value(), TOKEN, TipKind::Subscription),
            Gift(_) => (self.value(), TOKEN, TipKind::Gift),
            Tokens(tokens) => (tokens, TOKEN, TipKind::Tip),
        };
        let count = if let Gift(subs) = self { subs } else { 0 };
        Tip { amount: amount.into(), currency: currency.into(), kind, count, ..Tip::default() }
    }
}

impl std::fmt::Display for Payment {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Dollars(dollars) => write!(f, "${dollars}"),
            Bits(bits) => write!(f, "{bits} bits"),
            Sub => write!(f, "a sub"),
            Gift(subs) => write!(f, "a gift of {subs} subs"),
            Tokens(tokens) => write!(f, "{tokens} tk"),
        }
    }
}
