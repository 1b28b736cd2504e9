use leptos::prelude::*;
use rampart_kit::asset;

pub fn set_title(title: &str) {
    document().set_title(&format!("{title} · Rampart"));
}

/// Its children reach to its edges, as rows should; wrap anything else in `.card-body`.
#[component]
pub fn Card(
    #[prop(into)] title: String,
    #[prop(optional, into)] note: MaybeProp<String>,
    /// These go at the far end of the heading.
    #[prop(optional, into)]
    actions: ViewFn,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=format!("card {class}") aria-label=title.clone()>
            <header>
                <h2>{title.clone()}</h2>
                <small>{move || note.get()}</small>
                <div class="actions">{actions.run()}</div>
            </header>
            {children()}
        </section>
    }
    .into_any()
}

/// Stands where a list would be. Its children say how to fill it.
#[component]
pub fn Empty(#[prop(into)] title: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! { <div class="empty"><b>{title}</b>{children.map(|children| view! { <p>{children()}</p> })}</div> }.into_any()
}

/// What went wrong, while anything has.
#[component]
pub fn Problem(#[prop(into)] text: MaybeProp<String>) -> impl IntoView {
    (move || text.get().map(|text| view! { <p class="problem" role="alert">{text}</p> })).into_any()
}

/// A line drawing from `assets/icons/glyphs.svg`, in the colour of the text.
#[component]
pub fn Glyph(name: &'static str) -> impl IntoView {
    let href = asset(&format!("icons/glyphs.svg#{name}"));
    view! { <svg class="glyph" viewBox="0 0 20 20" aria-hidden="true"><use href=href/></svg> }.into_any()
}
