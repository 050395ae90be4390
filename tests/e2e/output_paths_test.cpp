// No command destroys what it reads, fails late for want of somewhere to write, or leaves a folder in a muddle.
#include <unistd.h>

#include <sstream>

#include "support/catch.hpp"
#include "support/programs.hpp"

using namespace ridgeline::test;

TEST_CASE("a command refuses to write over its input, by any path") {
    const std::string command =
        GENERATE("map --heightmap=in.png --out=in.png", "map --heightmap=in.png --out=sub/../in.png",
                 "map --heightmap=link.png --out=in.png", "map --heightmap=in.png --out=link.png",
                 "map --heightmap=in.png --out=hard.png", "map --world=world.toml --out=in.png",
                 "shot --heightmap=in.png --out=\"$PWD/in.png\"", "export --heightmap=in.png --out=in.png",
                 "export --heightmap=t_x1_y0.png --tiles=2x1 --out=t.png", "export --world=in.png.json --out=in.png",
                 "export --heightmap=sub/height.png --for=unreal --size=126 --out=sub",
                 "replay script --no-draw --report=./script", "replay script --no-draw --sound=script",
                 "replay - --no-draw --report=script <script", "replay script --no-draw --report=world.toml",
                 "replay shots --heightmap=link.png", "--world=world.toml --report=world.toml",
                 "--heightmap=in.png --report=in.png.json");
    const Scratch folder;
    folder.write("script", "open world.toml\n");
    folder.write("shots", "shot in.png\n");
    folder.write("world.toml", "heightmap = \"in.png\"\n");
    REQUIRE(run(folder,
                "ridgeline export --preset=classic --pixels=9 --out=in.png && mkdir sub && ln -s in.png link.png && "
                "ln in.png hard.png && cp in.png t_x1_y0.png && cp in.png sub/height.png")
                .status == 0);
    const std::string survey = "find . -type f | sort | xargs cksum";
    const std::string before = run(folder, survey).out;
    const Outcome outcome = run(folder, "ridgeline " + command);
    INFO(command);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, mentions("would destroy the input"));
    CHECK(run(folder, survey).out == before);
}

TEST_CASE("two outputs may not share a file, but a script may open its own shot") {
    const Scratch folder;
    CHECK_THAT(run(folder, "echo wait 1 | ridgeline replay - --report=a --sound=./a").errors, mentions("one file"));
    CHECK_THAT(run(folder, "echo shot a.png | ridgeline replay - --report=a.png").errors,
               mentions("a shot of that name"));
    folder.write("script", "shot a.png\nopen a.png\n");
    folder.write("a.png", "an earlier shot");
    CHECK(run(folder, "ridgeline replay script --preset=classic --quality=low --window=32x18 --view-distance=256")
              .status == 0);
}

TEST_CASE("a target that cannot be written is refused before any work") {
    const Scratch folder;
    folder.write("script", "wait 86400\n");
    REQUIRE(run(folder, "touch kept.png && chmod 444 kept.png && mkdir shut && chmod 555 shut").status == 0);
    // Nothing is shut to the superuser but such a folder as this.
    const std::string shut = geteuid() == 0 ? "/proc" : "shut";
    for (const auto& [command, cause] :
         {std::pair{"replay script --no-draw --report=" + shut + "/r.json", "no file can be made in its folder"},
          {"export --for=unity --size=100000 --out=" + shut, "no file can be made in its folder"},
          {"replay script --no-draw --report=kept.png", "read-only"},
          {"export --cell=5000 --pixels=16385 --out=kept.png", "read-only"}}) {
        const Outcome outcome = run(folder, "ridgeline " + command);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.errors, mentions(cause));
    }
}

TEST_CASE("a world whose heightmap no file could name is refused by what would store it") {
    const Scratch folder;
    REQUIRE(run(folder, "ridgeline export --preset=classic --pixels=9 --out=a.r32 && mv a.r32 h\xf6he.r32 && rm *.json")
                .status == 0);
    for (const std::string command :
         {"export --out=b.png", "export --for=unity --size=99 --out=b", "shot --out=b.png"}) {
        const Outcome outcome = run(folder, "ridgeline " + command + " --heightmap=h\xf6he.r32");
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.errors, mentions("not in UTF-8"));
    }
    CHECK(run(folder, "ls -A").out == "h\xf6he.r32\n");
}

TEST_CASE("the next export clears what a killed one left, and nothing of one that is running") {
    const Scratch folder;
    // Each has a lock and one partial file.
    const std::string slow = "exec ridgeline export --cell=500 --pixels=4097 --range=0,1 --out=slow.png";
    const auto listOnce = [&](int files) {
        return run(folder, "until [ $(ls -A | wc -l) -ge " + std::to_string(files) +
                               " ] && sleep 0.3 && [ $(ls -A | wc -l) = " + std::to_string(files) +
                               " ]; do sleep 0.02; done; ls -A")
            .out;
    };
    const Process running{folder, slow};
    const std::string itsOwn = listOnce(2);
    Process killed{folder, "echo $$; " + slow};
    std::ignore = listOnce(4);
    REQUIRE(run(folder, "kill -9 " + killed.outcome().out).status == 0);
    REQUIRE(killed.finish().status == 128 + 9);
    CHECK(run(folder, "ridgeline export --pixels=9 --out=a.png >/dev/null && rm a.png* && ls -A").out == itsOwn);
}

TEST_CASE("an export names the files that another has left among its own") {
    const Scratch folder;
    for (const std::string engine : {"unity", "godot", "blender"}) {
        const Scratch alone;
        const std::string command = "ridgeline export --preset=classic --size=64 --out=land --for=";
        const std::string first = run(alone, command + engine + " >/dev/null && ls land").out;
        CHECK(run(alone, command + engine).errors.empty());
        const std::string warning = run(alone, command + "unreal --seed=2").errors;
        const std::string second = run(folder, command + "unreal >/dev/null && ls land").out;
        std::istringstream names{first};
        for (std::string name; names >> name;) {
            INFO(name << " in " << warning);
            const bool isNamed =
                warning.find(" " + name + ",") != std::string::npos || warning.ends_with(" " + name + "\n");
            CHECK(isNamed == (second.find(name + "\n") == std::string::npos));
        }
    }
    const std::string tiles = "ridgeline export --preset=classic --pixels=13 --out=t.png --tiles=";
    CHECK(run(folder, tiles + "3x1").errors.empty());
    CHECK_THAT(run(folder, tiles + "2x1").errors, mentions("no part of this one: t_x2_y0.png, t_x2_y0.png.json\n"));
}

TEST_CASE("height refuses a spreadsheet's error value with its line, and still skips comments") {
    const Scratch folder;
    for (const char* row : {"#N/A,5", "#N/A", "#DIV/0!\t5", " #REF! #REF!", "#NV;5", "#WERT! 5", "####,5", "5,#N/A",
                            "#N/A,#N/A", "5\t#N/A"}) {
        folder.write("rows", std::string{"10,20\n"} + row + "\n30,40\n");
        const Outcome outcome = run(folder, "ridgeline height --preset=classic <rows");
        INFO(row);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.errors, mentions("line 2"));
    }
    folder.write("rows", "#x,z\n#X,Z\n# N/A,5\n#10,20\n#TODO!\n#ROW 5\n########\n#!/bin/sh\n1 2 #N/A\n");
    const Outcome outcome = run(folder, "ridgeline height --preset=classic <rows");
    CHECK(outcome.status == 0);
    CHECK(outcome.out == run(folder, "echo 1 2 | ridgeline height --preset=classic").out);
}
