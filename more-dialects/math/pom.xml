<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.irdl</groupId>
    <artifactId>irdl-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>dialects-math</artifactId>
  <name>IRDL math dialect</name>
  <description>Elementary functions.</description>

  <dependencies>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-arith</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-passes</artifactId>
    </dependency>
    <!-- Only makes the reactor build the processor first. -->
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-func</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-ub</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.irdl</groupId>
              <artifactId>irdl-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
