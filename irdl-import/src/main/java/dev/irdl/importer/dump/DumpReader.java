package dev.irdl.importer.dump;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.irdl.diagnostic.Source;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a dump from its JSON. */
public final class DumpReader {
  private static final String NO_DUMP = "this is no JSON dump of TableGen records in UTF-8";
  private static final Pattern POSITION = Pattern.compile("line (\\d{1,9}) column (\\d{1,9})");

  /** Stands for JSON's null, which is TableGen's unset value. */
  private static final Object UNSET = new Object();

  private DumpReader() {}

  /** Reads one dump, or several that follow each other. */
  public static Dump read(Source source) {
    Dump dump = new Dump(source.name());
    JsonReader json = new JsonReader(new StringReader(source.text()));
    try {
      do {
        json.setStrictness(Strictness.STRICT);
        if (!readFile(json, dump)) {
          throw dump.error(NO_DUMP);
        }
        json.setStrictness(Strictness.LENIENT); // Only this lets a second value follow.
      } while (json.peek() != JsonToken.END_DOCUMENT);
    } catch (IOException | IllegalStateException | NumberFormatException e) {
      Matcher at = POSITION.matcher(json.toString());
      throw at.find()
          ? dump.error(Integer.parseInt(at.group(1)), Integer.parseInt(at.group(2)), NO_DUMP)
          : dump.error(NO_DUMP);
    }
    return dump;
  }

  /** Reads an object, and returns whether it says that it is a dump. */
  private static boolean readFile(JsonReader json, Dump dump) throws IOException {
    // Sorted, so that the Java does not depend on the order of the keys.
    Map<String, Map<String, Object>> records = new TreeMap<>();
    boolean hasVersion = false;
    json.beginObject();
    while (json.hasNext()) {
      String name = json.nextName();
      hasVersion |= name.equals("!tablegen_json_version");
      if (name.startsWith("!") || json.peek() != JsonToken.BEGIN_OBJECT) {
        json.skipValue();
      } else {
        records.put(name, fields(json));
      }
    }
    json.endObject();
    Map<String, Def> file = new HashMap<>();
    records.forEach((name, fields) -> dump.add(name, fields, file));
    return hasVersion;
  }

  private static Map<String, Object> fields(JsonReader json) throws IOException {
    Map<String, Object> fields = new HashMap<>();
    json.beginObject();
    while (json.hasNext()) {
      fields.put(json.nextName(), value(json));
    }
    json.endObject();
    return fields;
  }

  private static Object value(JsonReader json) throws IOException {
    return switch (json.peek()) {
      case STRING -> json.nextString();
      case NUMBER -> json.nextLong();
      case BOOLEAN -> json.nextBoolean() ? 1L : 0L;
      case BEGIN_ARRAY -> list(json);
      case BEGIN_OBJECT -> compound(fields(json));
      default -> {
        json.skipValue();
        yield UNSET;
      }
    };
  }

  private static List<Object> list(JsonReader json) throws IOException {
    List<Object> values = new ArrayList<>();
    json.beginArray();
    while (json.hasNext()) {
      values.add(value(json));
    }
    json.endArray();
    return values;
  }

  private static Object compound(Map<String, Object> fields) {
    if (fields.get("def") instanceof String name) {
      return new Def.Reference(name);
    }
    return fields.get("args") instanceof List<?> arguments ? new Def.Dag(arguments) : UNSET;
  }
}
