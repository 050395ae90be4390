// Fails if Khronos's validator has an error or a warning about any of the files named.
const fs = require("fs");
const validator = require("gltf-validator");

(async () => {
    const files = process.argv.slice(2);
    for (const file of files) {
        const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)), {maxIssues: 0});
        const faults = report.issues.messages.filter(issue => issue.severity <= 1);
        for (const fault of faults.slice(0, 3)) console.log(`${file}: ${fault.pointer}: ${fault.message}`);
        if (faults.length > 0) process.exitCode = 1;
    }
    console.log(`checked ${files.length} files`);
})();
