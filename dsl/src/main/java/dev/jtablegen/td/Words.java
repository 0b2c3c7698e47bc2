package dev.jtablegen.td;

import org.jspecify.annotations.Nullable;

/** Makes each distinct word one {@link String}, without allocating for a word seen before. */
final class Words {
  /** A spelling, and the keyword that it is or else {@link Token#IDENTIFIER}. */
  static final class Word {
    final String text;
    final Token token;
    private final int hash;
    private @Nullable Word next;

    private Word(String text, Token token, int hash) {
      this.text = text;
      this.token = token;
      this.hash = hash;
    }
  }

  private @Nullable Word[] buckets = new Word[1 << 14];
  private int size;

  Words() {
    for (Token token : Token.values()) {
      if (!token.keyword.isEmpty()) {
        add(new Word(token.keyword, token, token.keyword.hashCode()));
      }
    }
  }

  /** The word at {@code start}, whose {@link String#hashCode} the caller found while scanning. */
  Word get(String source, int start, int end, int hash) {
    for (Word word = buckets[bucket(hash)]; word != null; word = word.next) {
      if (word.hash == hash
          && word.text.length() == end - start
          && source.startsWith(word.text, start)) {
        return word;
      }
    }
    Word word = new Word(source.substring(start, end), Token.IDENTIFIER, hash);
    add(word);
    return word;
  }

  private int bucket(int hash) {
    return (hash ^ (hash >>> 14)) & (buckets.length - 1);
  }

  private void add(Word word) {
    if (++size > buckets.length) {
      @Nullable Word[] old = buckets;
      buckets = new Word[old.length * 4];
      for (Word chain : old) {
        while (chain != null) {
          Word rest = chain.next;
          link(chain);
          chain = rest;
        }
      }
    }
    link(word);
  }

  private void link(Word word) {
    int index = bucket(word.hash);
    word.next = buckets[index];
    buckets[index] = word;
  }
}
