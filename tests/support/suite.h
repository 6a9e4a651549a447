#pragma once

#include <QTest>

#include <cmath>
#include <memory>

namespace twoshot::test {

using TestMaker = std::unique_ptr<QObject> (*)();

bool addToSuite(TestMaker maker);

/// Makes the program run a class.
#define ADD_TO_SUITE(Test)                                                                                             \
    const bool added##Test = addToSuite([]() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); })

/// Runs every class, or the one that the first argument names, with QtTest's own arguments after it.
int runSuite(QStringList arguments);

/// JSON written with single quotes, since moc cannot read raw strings.
inline QByteArray json(const char* text) {
    return QByteArray(text).replace('\'', '"');
}

QByteArray contentOf(const QString& path);
void writeContent(const QString& path, const QByteArray& bytes);

} // namespace twoshot::test

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const double actualValue = (actual);                                                                           \
        const double expectedValue = (expected);                                                                       \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),                                                 \
                 qPrintable(                                                                                           \
                     QString(#actual " is %1, not %2").arg(actualValue, 0, 'g', 12).arg(expectedValue, 0, 'g', 12)));  \
    } while (false)

#define VERIFY_AT(point, x, y, z, tolerance) VERIFY_NEAR(distance(point, Vec3(x, y, z)), 0, tolerance)
