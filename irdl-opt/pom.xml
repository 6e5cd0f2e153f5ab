<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.irdl</groupId>
    <artifactId>irdl-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>irdl-opt</artifactId>
  <name>IRDL command line</name>
  <description>Parses, verifies, transforms and prints IR.</description>

  <properties>
    <main.class>dev.irdl.opt.Main</main.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-builtin</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-arith</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-cf</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-func</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-memref</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-scf</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-irdl</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-import</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-passes</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
