package dev.jtablegen.td;

import org.jspecify.annotations.Nullable;

/** Makes each distinct word one {@link String}, without allocating for a word seen before. */
final class Words {
  /** A spelling, and the keyword that it is or else {@link Token#IDENTIFIER}. */
  static final class Word {
    final String text;
    final Token token;
    private final char[] chars;
    private final int hash;
    private @Nullable Word next;

    private Word(String text, Token token) {
      this.text = text;
      this.token = token;
      chars = text.toCharArray();
      hash = text.hashCode();
    }

    private boolean matches(char[] source, int start, int length) {
      char[] own = chars;
      if (own.length != length) {
        return false;
      }
      for (int i = 0; i < length; i++) {
        if (own[i] != source[start + i]) {
          return false;
        }
      }
      return true;
    }
  }

  private @Nullable Word[] buckets = new Word[1 << 14];
  private int size;

  Words() {
    for (Token token : Token.values()) {
      if (!token.keyword.isEmpty()) {
        add(new Word(token.keyword, token));
      }
    }
  }

  /** The word at {@code start}, whose {@link String#hashCode} the caller found while scanning. */
  Word get(char[] source, int start, int length, int hash) {
    for (Word word = buckets[bucket(hash)]; word != null; word = word.next) {
      if (word.hash == hash && word.matches(source, start, length)) {
        return word;
      }
    }
    Word word = new Word(new String(source, start, length), Token.IDENTIFIER);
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
