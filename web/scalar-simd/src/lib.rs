//! The published `simply-simd-macros` 0.1 picks instructions for the machine that compiles, not for the target, so
//! `quick-noise` does not build for WebAssembly. There is only the scalar path there, and these attributes take it.

use proc_macro::TokenStream;
use quote::ToTokens;
use syn::{Ident, ItemFn, parse_macro_input, parse_quote};

#[proc_macro_attribute]
pub fn dispatch_simd(name: TokenStream, function: TokenStream) -> TokenStream {
    let (name, mut function) = (parse_macro_input!(name as Ident), parse_macro_input!(function as ItemFn));
    function.block.stmts.insert(0, parse_quote!(type #name = ::quick_noise::simd::Scalar128;));
    function.into_token_stream().into()
}

#[proc_macro_attribute]
pub fn enable_targets(_: TokenStream, item: TokenStream) -> TokenStream {
    item
}
