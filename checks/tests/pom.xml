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

  <artifactId>irdl-tests</artifactId>
  <name>IRDL tests</name>
  <description>Tests that span modules.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-annotations</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-passes</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-builtin</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-arith</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-cf</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-func</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-memref</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-scf</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-irdl</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-import</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-opt</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- javac warns if it cannot see the annotations of the processor's classes. -->
    <dependency>
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service-annotations</artifactId>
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
