// The page's own sentences, which phone_words.py wrote into it in the lesson's language.

const WORDS = JSON.parse(document.querySelector(".lc-phone").dataset.words);

/** A sentence by its name, with its places filled. `n` chooses among plural forms. */
export function said(name, places = {}) {
  const { forms, which } = WORDS[name];
  const sentence = forms ? forms[which[places.n < 100 ? places.n : 100 + (places.n % 100)]] : WORDS[name];
  return sentence.replace(/\{(\w+)\}/g, (_, place) => places[place]);
}
