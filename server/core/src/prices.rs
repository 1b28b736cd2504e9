//! Prices and payments as viewers read them: always with a unit, and one that they can pay in.

use rampart_shared::money::{self, roughly};
use rust_decimal::prelude::ToPrimitive;

use crate::amount::Tokens;
use crate::event::{BITS, Paid, PayForm, TOKEN, TipKind};
use crate::fact::Fact;
use crate::settings::PriceUnit;
use crate::tips::Payment;
use crate::words::Words;
use crate::{State, Turn, words};

/// Notes what the connected platforms' viewers pay in.
pub fn set_forms(turn: &mut Turn, mut forms: Vec<PayForm>) {
    forms.sort();
    forms.dedup();
    if forms != turn.world.pay_forms {
        turn.record(Fact::PayForms(forms));
    }
}

/// The currencies to give prices in, with the one that suits small prices first. There is always one.
fn currencies(state: &State) -> Vec<&str> {
    let (money, has) = (&state.world.settings.money, |form| state.world.pay_forms.contains(&form));
    let has_tokens = money.unit == PriceUnit::Token || has(PayForm::Tokens);
    let has_bits = has(PayForm::Bits) && money.rates.contains_key(BITS);
    let has_money = money.rates.contains_key(&money.currency) && (has(PayForm::Money) || !(has_tokens || has_bits));
    let all = [(has_tokens || !(has_bits || has_money), TOKEN), (has_bits, BITS), (has_money, money.currency.as_str())];
    all.into_iter().filter_map(|(is_used, code)| is_used.then_some(code)).collect()
}

fn amount(amount: f64, currency: &str) -> Words {
    let figure = || if amount.fract() == 0.0 { Words::grouped(amount as i64) } else { Words::own(amount) };
    match currency {
        TOKEN => words!("price-tokens", count = amount, amount = figure()),
        BITS => words!("price-bits", count = amount, amount = figure()),
        code => {
            let (sign, amount) = (if amount < 0.0 { "−" } else { "" }, Words::figure(&money::figure(amount.abs())));
            match money::symbol(code) {
                Some("$") => words!("price-dollars", sign, amount),
                Some(symbol) => words!("price-with-symbol", sign, symbol, amount),
                None => words!("price-with-code", sign, amount, currency = code),
            }
        }
    }
}

fn exact(state: &State, currency: &str, price: u32) -> Option<Words> {
    let payable = state.world.settings.money.price_in(currency, price).filter(|amount| !amount.is_zero())?;
    Some(amount(payable.to_f64()?, currency))
}

/// A price in one form, where there is little room: `25 bits`.
pub fn short(state: &State, price: u32) -> Words {
    let first = currencies(state).into_iter().find_map(|currency| exact(state, currency, price));
    first.unwrap_or_else(|| amount(price.into(), TOKEN))
}

/// A price in every form: `100 bits or $1`.
pub fn full(state: &State, price: u32) -> Words {
    let all = Words::or(currencies(state).into_iter().map(|currency| exact(state, currency, price)));
    if all.is_empty() { short(state, price) } else { all }
}

/// A larger sum in the form that suits it, with its currency.
fn converted(state: &State, tokens: f64) -> (f64, &str) {
    let currencies = currencies(state);
    let currency = if currencies[0] == TOKEN { TOKEN } else { currencies[currencies.len() - 1] };
    let rate = state.world.settings.money.rate(currency).and_then(|rate| rate.to_f64());
    (tokens / rate.unwrap_or(1.0), currency)
}

/// An estimate, to two digits: `$13`.
pub fn rough(state: &State, tokens: f64) -> Words {
    let (sum, currency) = converted(state, tokens);
    amount(roughly(sum, currency), currency)
}

/// What several payments came to: `$323.50`.
pub fn total(state: &State, tokens: Tokens) -> Words {
    let (sum, currency) = converted(state, tokens.to_f64());
    amount(money::rounded(sum, currency), currency)
}

/// What a payment was, to stand by itself: `$5`, `100 bits`, `gifts 20 subs`.
pub fn paid(state: &State, payment: &Payment) -> Words {
    match payment.paid.as_ref().map(|paid| paid.kind) {
        None | Some(TipKind::Tip | TipKind::Charity | TipKind::Present) => sum_paid(state, payment),
        Some(_) => deed(state, payment),
    }
}

/// What its player did, to follow their name: `tips $5`, `cheers 100 bits`, `gifts 20 subs`.
pub fn deed(state: &State, payment: &Payment) -> Words {
    let amount = || sum_paid(state, payment);
    let Some(Paid { kind, count, ref currency, .. }) = payment.paid else {
        return words!("deed-tip", amount = amount());
    };
    match kind {
        TipKind::Tip if currency == BITS => words!("deed-cheer", amount = amount()),
        TipKind::Tip => words!("deed-tip", amount = amount()),
        TipKind::Charity => words!("deed-charity", amount = amount()),
        TipKind::Present => words!("deed-present", amount = amount()),
        TipKind::Subscription => words!("deed-subscription", months = count.max(1)),
        TipKind::Gift => words!("deed-gift", subs = count.max(1)),
        TipKind::FanClub => words!("deed-fan-club"),
        TipKind::Reward => words!("deed-reward"),
    }
}

pub(crate) fn sum_paid(state: &State, payment: &Payment) -> Words {
    match &payment.paid {
        Some(paid) if paid.currency != TOKEN || payment.is_token_tip => {
            amount(paid.amount.to_f64().unwrap_or_default(), &paid.currency)
        }
        None if payment.is_token_tip => amount(payment.tokens.to_f64(), TOKEN),
        _ => total(state, payment.tokens),
    }
}
