//! The ways in which a model's attributes and interactions are delivered. There are few, so each is one constant.

use std::collections::HashMap;

use fom_model::model::Transportation;
use fom_model::vocabulary::{Order, Sharing};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::keywords::Keyword;

#[derive(Default)]
pub struct Deliveries {
    names: HashMap<(Sharing, Transportation, Order, Vec<String>), Ident>,
    /// For the module `__scope`.
    pub constants: TokenStream,
}

impl Deliveries {
    /// The constant for this way, which is declared when it is first asked for.
    pub fn name(
        &mut self,
        sharing: Sharing,
        transportation: &Transportation,
        order: Order,
        dimensions: &[String],
    ) -> Ident {
        let number = self.names.len();
        let declare = || {
            let name = format_ident!("DELIVERY_{number}");
            let (sharing, transport, order) = (sharing.variant(), transportation.to_many().variant(), order.variant());
            let transportation = &transportation.name;
            self.constants.extend(quote! {
                pub(super) const #name: Delivery = Delivery {
                    sharing: #sharing,
                    transportation: #transportation,
                    transport: #transport,
                    order: #order,
                    dimensions: &[#(#dimensions),*],
                };
            });
            name
        };
        self.names.entry((sharing, transportation.clone(), order, dimensions.to_vec())).or_insert_with(declare).clone()
    }
}
