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

  <artifactId>irdl-benchmarks</artifactId>
  <name>IRDL benchmarks</name>
  <description>JMH benchmarks and memory measurements.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.install.skip>true</maven.install.skip>
    <main.class>org.openjdk.jmh.Main</main.class>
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
      <artifactId>dialects-ub</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-math</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-index</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-tensor</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-affine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-linalg</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-llvm</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-jvm</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-irdl</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-passes</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jol</groupId>
      <artifactId>jol-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.codehaus.janino</groupId>
      <artifactId>janino</artifactId>
      <version>3.1.12</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Builds target/irdl-benchmarks.jar. -->
    <profile>
      <id>benchmarks</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
