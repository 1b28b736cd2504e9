//! The rates that a new room starts with.

/// Round figures near the exchange rates, in US cents, for the currencies that the platforms' viewers can pay in.
#[rustfmt::skip]
pub const DEFAULT_RATES: &[(&str, f64)] = &[
    (crate::event::BITS, 1.0),
    ("AED", 27.0), ("ALL", 1.1), ("AMD", 0.26), ("ARS", 0.07), ("AUD", 65.0), ("AWG", 56.0), ("AZN", 59.0),
    ("BAM", 56.0), ("BDT", 0.82), ("BGN", 56.0), ("BHD", 265.0), ("BMD", 100.0), ("BOB", 14.0), ("BRL", 18.0),
    ("BYN", 31.0), ("CAD", 72.0), ("CHF", 120.0), ("CLP", 0.105), ("CNY", 14.0), ("COP", 0.025), ("CRC", 0.2),
    ("CZK", 4.5), ("DKK", 15.0), ("DOP", 1.6), ("DZD", 0.75), ("EGP", 2.0), ("EUR", 110.0), ("GBP", 130.0),
    ("GEL", 37.0), ("GHS", 8.0), ("GTQ", 13.0), ("HKD", 13.0), ("HNL", 3.8), ("HRK", 15.0), ("HUF", 0.28),
    ("IDR", 0.006), ("ILS", 29.0), ("INR", 1.15), ("IQD", 0.076), ("ISK", 0.78), ("JMD", 0.63), ("JOD", 141.0),
    ("JPY", 0.65), ("KES", 0.77), ("KHR", 0.025), ("KRW", 0.07), ("KWD", 325.0), ("KZT", 0.19), ("LAK", 0.0046),
    ("LBP", 0.0011), ("LKR", 0.33), ("LYD", 18.0), ("MAD", 10.5), ("MDL", 5.8), ("MKD", 1.8), ("MNT", 0.028),
    ("MOP", 12.5), ("MXN", 5.3), ("MYR", 23.0), ("NGN", 0.067), ("NIO", 2.7), ("NOK", 10.0), ("NPR", 0.72),
    ("NZD", 60.0), ("OMR", 260.0), ("PAB", 100.0), ("PEN", 28.0), ("PGK", 24.0), ("PHP", 1.7), ("PKR", 0.35),
    ("PLN", 26.0), ("PYG", 0.0135), ("QAR", 27.0), ("RON", 22.0), ("RSD", 0.94), ("RUB", 1.2), ("SAR", 27.0),
    ("SEK", 10.0), ("SGD", 76.0), ("THB", 3.0), ("TND", 34.0), ("TRY", 2.4), ("TWD", 3.2), ("TZS", 0.039),
    ("UAH", 2.4), ("UGX", 0.028), ("USD", 100.0), ("UYU", 2.5), ("UZS", 0.008), ("VES", 0.4), ("VND", 0.0038),
    ("XAF", 0.17), ("XOF", 0.17), ("XPF", 0.92), ("YER", 0.42), ("ZAR", 5.5),
];
