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

  <artifactId>example-calc</artifactId>
  <name>Example: calc</name>
  <description>A compiler from a small language to the JVM.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-arith</artifactId>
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
      <artifactId>irdl-jvm</artifactId>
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

  <profiles>
    <!-- The last step of "mvn -q -Pdemo". -->
    <profile>
      <id>run-demo</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>process-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <arguments>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>example.calc.Demo</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
