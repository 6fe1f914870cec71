//! The values that flags choose among. They stand apart from the types that they give, which know no command line.

use massicot_documents::request;
use massicot_engine::model;

/// Declares an enum for clap with the same variants as `$real`, and its conversion.
macro_rules! choice {
    ($name:ident for $real:ty { $($(#[$help:meta])* $variant:ident),* $(,)? }) => {
        #[derive(Clone, Copy, clap::ValueEnum)]
        pub enum $name {
            $($(#[$help])* $variant),*
        }

        impl From<$name> for $real {
            fn from(choice: $name) -> Self {
                match choice {
                    $($name::$variant => Self::$variant),*
                }
            }
        }
    };
}

choice!(Paper for model::Paper { A4, Letter, A3, A5 });
choice!(BookLook for model::BookLook {
    /// One column on white
    Plain,
    /// Two columns on tinted paper
    Classic,
    /// Black and white
    Zine,
});
choice!(Flip for model::Flip { Long, Short });
choice!(Orientation for model::Orientation { Landscape, Portrait });
choice!(Arrangement for request::Arrangement {
    /// Fronts only, as many as fit
    Grid,
    /// Fronts on one side of each sheet, backs on the other
    Duplex,
    /// Fronts and backs on the same side, to fold and glue
    Fold,
    /// One card a page, for a print shop
    Single,
});
choice!(CardFormat for request::CardFormat {
    /// A PDF to print
    Pdf,
    /// A folder with one 300 dpi picture a face
    Png,
    /// A folder of sheets and backs for Tabletop Simulator
    Tts,
    /// A PDF whose pages are 300 dpi pictures
    Flat,
    /// A PDF of the cut, fold and registration lines, for a cutting machine
    Cut,
    /// The same lines as an SVG for each sheet, for a Cricut
    Svg,
});

choice!(Shop for request::Shop {
    /// MakePlayingCards
    #[value(alias = "makeplayingcards")]
    Mpc,
    /// The Game Crafter
    #[value(alias = "thegamecrafter")]
    Tgc,
});
