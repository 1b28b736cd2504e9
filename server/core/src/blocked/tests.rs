use super::*;

fn blocked<'a>(names: &'a str, list: StandardList, own: &[&str]) -> Vec<&'a str> {
    let own: Vec<_> = own.iter().map(|word| fold_disguise(word).to_string()).collect();
    names.split(", ").filter(|name| is_in(name, list, &own)).collect()
}

#[test]
fn a_word_is_found_however_it_is_disguised() {
    let names = "hitler, xXHitlerXx, H1TL3R, hhiittlleerr, hltler, h_i_t_l_e_r, HiTlErFan, Hit ler, hіtlеr, ΗΙΤLΕR, \
        ｈｉｔｌｅｒ, 𝐡𝐢𝐭𝐥𝐞𝐫, hítlér, ʜɪᴛʟᴇʀ, 🅷🅸🆃🅻🅴🆁, нітlеr, hit\u{200D}ler, fuuuck, fvckyou, Big_Slut69, nazis, NaziLover, s.h.i.t, KKK_fan";
    assert_eq!(blocked(names, StandardList::default(), &[]).join(", "), names);
}

#[test]
fn innocent_names_are_shown() {
    let names = "Know_Who_Reads, SawWhoReplied, Bob_Bit_Chilly, Pornchai, Pornthip_99, joao_kkkk, \
        Who_Reads, WhoReally, whoreads, ThePenIsMightier, Tran_Nyguyen, Chit_Lerner, Scunthorpe, therapist, \
        Grapefruit, Nigeria, Niger, Pakistan, Nazir, Whittler, shiitake, Hancock, Cumberland, analyst, Ana1, Bonner, \
        user7175, tilts, FAQ, Dickens, raccoon, sunglasses, さくら, Наташа, Δημήτρης, محمد, Zoë";
    assert_eq!(blocked(names, StandardList::default(), &[]), [""; 0]);
}

#[test]
fn a_rooms_own_word_reaches_further_the_longer_it_is() {
    let innocent = "Cassandra, Prudence, Return_Ipsum, Bad_Wordsworth";
    let rude = "Big_Ass, Rudeness, xxturniipxx, xX_B4D_w0rd_Xx, ТЫДУРАК, 大笨蛋, fan1488";
    let own = ["ass", "rude", "turnip", "Bad Word", "дурак", "笨蛋", "1488"];
    assert_eq!(blocked(&format!("{innocent}, {rude}"), StandardList::Off, &own).join(", "), rude);
}

#[test]
fn the_standard_list_can_be_narrowed() {
    assert_eq!(blocked("hitler, slut", StandardList::Slurs, &[]), ["hitler"]);
    assert_eq!(blocked("hitler, slut", StandardList::Off, &[]), [""; 0]);
}

#[test]
fn every_listed_word_is_found() {
    let files = [
        include_str!("../../../../assets/blocked/slurs.txt"),
        include_str!("../../../../assets/blocked/obscenity.txt"),
    ];
    for entry in files.iter().flat_map(|file| file.split_whitespace()) {
        assert!(is_in(entry.trim_matches('*'), StandardList::default(), &[]), "{entry}");
    }
}
